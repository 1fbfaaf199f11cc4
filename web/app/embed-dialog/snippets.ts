// The HTML that the Embed dialog hands out. Every piece of a user's text goes through `escaped`.
import type { Scene } from '../../../wasm/engine/scene-types';

/** The element's attributes. An empty value is a flag such as `autoplay`. */
export type Attributes = Record<string, string>;

export interface Embedding {
  scene: Scene;
  /** The scene's link, as a fragment. */
  fragment: string;
  attributes: Attributes;
  /** The folder that holds the playground. */
  site: URL;
}

const escaped = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
const titleOf = (scene: Scene) => escaped(scene.title || 'A Headoff scene');

function written(attributes: Attributes): string {
  const one = ([name, value]: [string, string]) => (value ? ` ${name}="${escaped(value)}"` : ` ${name}`);
  return Object.entries(attributes).map(one).join('');
}

export const isLocal = ({ hostname }: URL) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);

export function tagSnippet({ scene, fragment, attributes, site }: Embedding): string {
  return `<script type="module" src="${escaped(new URL('embed/headoff.js', site).href)}"></script>
<headoff-scene${written({ ...attributes, link: fragment })}>
  <p>${titleOf(scene)}</p>
</headoff-scene>`;
}

export function iframeSnippet({ scene, fragment, attributes, site }: Embedding): string {
  const address = new URL(`embed.html?${new URLSearchParams(attributes)}${fragment}`, site);
  const sandbox = 'allow-scripts allow-popups allow-popups-to-escape-sandbox';
  return `<iframe title="${titleOf(scene)}" width="720" height="540" loading="lazy"
  sandbox="${sandbox}"
  src="${escaped(address.href)}"></iframe>`;
}

/** `script` is the element with its engine inlined, which its build keeps free of script tags. */
export function standalonePage({ scene, attributes, site }: Embedding, script: string): string {
  const playground = isLocal(site) ? 'none' : site.href;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(scene)}</title>
<style>html { color-scheme: light dark; font-family: system-ui, sans-serif } main { max-width: 900px; margin: auto }</style>
<main>
<h1>${titleOf(scene)}</h1>
<headoff-scene${written({ ...attributes, playground })}>
<script type="application/json">${JSON.stringify(scene).replaceAll('<', '\\u003c')}</script>
<p>This figure needs JavaScript and WebAssembly.</p>
</headoff-scene>
</main>
<script type="module">${script}</script>
</html>
`;
}
