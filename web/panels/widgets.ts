import { html, nothing, type TemplateResult } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import { createElement, type IconNode } from 'lucide';

export function icon(node: IconNode): unknown {
  return guard([node], () => createElement(node, { class: 'icon', 'aria-hidden': 'true' }));
}

export function iconButton(
  node: IconNode,
  label: string,
  action: () => void,
  disabled = false,
): TemplateResult {
  return html`<button class="quiet square" aria-label=${label} title=${label} ?disabled=${disabled} @click=${action}>
    ${icon(node)}
  </button>`;
}

type Declarations = Record<string, string>;

class Styled extends Directive {
  render(_declarations: Declarations): typeof nothing {
    return nothing;
  }

  override update(part: ElementPart, [declarations]: [Declarations]): typeof nothing {
    const { style } = part.element as HTMLElement;
    for (const [name, value] of Object.entries(declarations)) style.setProperty(name, value);
    return nothing;
  }
}

/** `<div ${styled({ width: '40%' })}>`. Lit's styleMap writes a style attribute, which a strict policy forbids. */
export const styled = directive(Styled);

/** A dot in an agent's colour. */
export function swatch(colour: string): TemplateResult {
  return html`<span class="swatch" ${styled({ background: colour })}></span>`;
}

/** A page may load the script twice, from two addresses. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
