// The parts of the frame that follow the picture: the legend, the caption and the touch pad.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type IconNode } from 'lucide';
import type { Point } from '../../wasm/engine/scene-types';
import { hasPlayer, steer } from '../editor/agents';
import type { Editor } from '../editor/editor';
import { icon, styled } from '../panels/widgets';
import { drawSample, type LegendEntry } from '../render/legend';
import type { ListedEntry, MapView } from './map-view';
import type { Remark } from './outcomes';

function sample(entry: LegendEntry, { theme }: Editor): unknown {
  const sources =
    'tile' in entry ? [JSON.stringify(entry.tile)] : [entry.colour, entry.shape.form, entry.shape.role];
  return guard([theme, ...sources], () => {
    const canvas = document.createElement('canvas');
    drawSample(canvas, entry, theme);
    return canvas;
  });
}

export function renderLegend({ legend, switched, editor }: MapView): unknown[] {
  const toggle = ({ text, shown }: ListedEntry) => {
    switched.set(text, !shown);
    editor.emit('redraw');
  };
  const renderEntry = (entry: ListedEntry) =>
    'tile' in entry
      ? html`<span class="entry">${sample(entry, editor)}${entry.text}</span>`
      : html`<button class="entry quiet" role="switch" aria-checked=${entry.shown} title="Show or hide"
          @click=${() => toggle(entry)}>${sample(entry, editor)}${entry.text}</button>`;
  return legend.map(renderEntry);
}

export function renderRemark(remark: Remark | undefined, editor?: Editor): TemplateResult | typeof nothing {
  if (!remark) return nothing;
  // A finger cannot bring up the tooltip.
  const showAll = ({ currentTarget }: Event) => {
    const { scrollHeight, clientHeight } = currentTarget as Element;
    if (scrollHeight > clientHeight + 4) editor?.say(remark.text);
  };
  return html`<p title=${remark.text} @click=${showAll}><b ${styled({ color: remark.colour })}>${remark.who && `${remark.who}:`}</b> ${remark.text}</p>`;
}

const pads: [string, IconNode, Point][] = [
  ['left', ArrowLeft, [-1, 0]],
  ['up', ArrowUp, [0, -1]],
  ['down', ArrowDown, [0, 1]],
  ['right', ArrowRight, [1, 0]],
];

/** Stands in for the arrow keys on a touch screen. */
export function renderPad(editor: Editor): TemplateResult | typeof nothing {
  if (!hasPlayer(editor)) return nothing;
  const stop = () => steer(editor, [0, 0]);
  return html`<div class="pad">${pads.map(
    ([
      name,
      node,
      direction,
    ]) => html`<button aria-label="Steer ${name}" @pointerdown=${() => steer(editor, direction)}
      @pointerup=${stop} @pointercancel=${stop} @contextmenu=${(event: Event) => event.preventDefault()}>${icon(node)}</button>`,
  )}</div>`;
}
