// Pieces of SVG text. All of a user's words go through `escaped`.
export type Attributes = Record<string, string | number | false | undefined>;

/** XML has no way to write most control characters, or half of a surrogate pair. */
export const escaped = (text: string) =>
  text
    .replace(/[^\P{Cc}\t\n]|[\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (mark) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt' }[mark] ?? 'quot'};`);

export const rounded = (value: number, digits = 2) => Number(value.toFixed(digits));

export function written(attributes: Attributes): string {
  return Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(
      ([name, value]) => ` ${name}="${typeof value === 'number' ? rounded(value) : escaped(String(value))}"`,
    )
    .join('');
}

/** `contents` is markup. */
export function element(name: string, attributes: Attributes, contents = ''): string {
  return `<${name}${written(attributes)}${contents ? `>${contents}</${name}>` : '/>'}`;
}

/** Many programs that read SVG know no `#rrggbbaa`. */
export function paintOf(kind: 'fill' | 'stroke', colour: string, alpha = 1): Attributes {
  const opacity = (alpha * Number.parseInt(colour.slice(7) || 'ff', 16)) / 255;
  return { [kind]: colour.slice(0, 7), [`${kind}-opacity`]: opacity < 1 && opacity };
}
