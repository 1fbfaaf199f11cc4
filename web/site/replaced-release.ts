// A cached page or script can outlive its release, and then asks for files that the host no longer has.
import type { HeadoffError } from '../../wasm/engine/error';
import type { SceneElement } from '../element/scene-element';

export interface Release {
  /** The page or script that names the release's files. Its own address stays the same. */
  entry: string;
  /** Words that only this release's entry holds all of. */
  marks(): string[];
}

const reloadKey = 'headoff.reloaded';
const advice = 'Headoff has been updated since this page was loaded. Reload it to get the missing part.';

/** True once for each release, so that a host that keeps sending the old one causes no loop. */
function claimReload(marks: string): boolean {
  try {
    if (sessionStorage.getItem(reloadKey) === marks) return false;
    sessionStorage.setItem(reloadKey, marks);
    return true;
  } catch {
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return navigation?.type !== 'reload';
  }
}

/** Asking also puts the present entry in the browser's cache. */
async function isReplaced({ entry, marks }: Release): Promise<boolean> {
  const response = await fetch(entry, { cache: 'reload' });
  const text = await response.text();
  return response.ok && !marks().every((mark) => text.includes(mark));
}

/**
 * When a file is missing because the release has been replaced, reloads the page. If the reader may have
 * something to lose there, the figures ask for it instead.
 * @returns What to call when a further kind of file fails to load.
 */
export function watchRelease(release: Release): () => void {
  let isTouched = false;
  let isChecking = false;

  async function recover(): Promise<void> {
    if (isChecking) return;
    isChecking = true;
    const replaced = await isReplaced(release).catch(() => false);
    isChecking = false;
    if (!replaced) return;
    if (!isTouched && claimReload(release.marks().join())) return location.reload();
    for (const figure of document.querySelectorAll<SceneElement>('headoff-scene'))
      figure.stage?.editor.say(advice, 'error');
  }

  const touch = () => {
    isTouched = true;
  };
  const onFailure = (error?: HeadoffError) => error?.field === 'wasmUrl' && recover();
  for (const type of ['pointerdown', 'keydown', 'input', 'drop'])
    addEventListener(type, touch, { capture: true, once: true });
  addEventListener('vite:preloadError', recover);
  addEventListener('headoff-error', (event) => onFailure((event as CustomEvent).detail));
  addEventListener('unhandledrejection', ({ reason }) => onFailure(reason));
  return recover;
}
