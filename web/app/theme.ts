import { stored } from './storage';

const key = 'headoff.theme';

const systemTheme = () => (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

function apply(theme: string | undefined): void {
  document.documentElement.style.colorScheme = theme ?? '';
  for (const element of document.querySelectorAll('headoff-header, headoff-scene'))
    element.setAttribute('theme', theme ?? 'auto');
}

export function restoreTheme(): void {
  apply(stored(() => localStorage.getItem(key)) ?? undefined);
}

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  const next = (document.documentElement.style.colorScheme || systemTheme()) === 'dark' ? 'light' : 'dark';
  const chosen = next === systemTheme() ? undefined : next;
  stored(() => (chosen ? localStorage.setItem(key, chosen) : localStorage.removeItem(key)));
  apply(chosen);
}
