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
  /** Of an iframe, in pixels. */
  height: number;
}

/** A blank line would end the HTML in Markdown, and a site generator would take braces for its own. */
const escaped = (text: string) => text.replace(/[&<>"'{}\n\r]/g, (mark) => `&#${mark.charCodeAt(0)};`);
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

/** It is sized by attributes, since a strict policy or a blog's filter would drop a style. */
export function iframeSnippet({ scene, fragment, attributes, site, height }: Embedding): string {
  const address = new URL(`embed.html?${new URLSearchParams(attributes)}${fragment}`, site);
  // Without its own origin, the frame could load its script only from a host that sends a CORS header.
  const sandbox = 'allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox';
  return `<iframe title="${titleOf(scene)}" width="100%" height="${height}" frameborder="0" loading="lazy"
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
