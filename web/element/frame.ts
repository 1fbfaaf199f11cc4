// The element's markup.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { ExternalLink, Maximize, Undo2, X, ZoomIn, ZoomOut } from 'lucide';
import type { Tone } from '../editor/viewer';
import { icon, iconButton, styled } from '../panels/widgets';
import { renderEditMode } from './edit-mode';
import { renderLegend, renderPad, renderRemark } from './notes';
import type { Remark } from './outcomes';
import type { PlaygroundLink } from './playground-link';
import type { Sheet } from './sheet';
import { mapHeight, panelHeight, renderSplitter, sideWidth } from './splitter';
import type { Stage } from './stage';
import type { Toolbar } from './toolbar';
import './transport';

export interface FrameState {
  canvas: HTMLCanvasElement;
  stage?: Stage;
  toolbar?: Toolbar;
  controls: string[];
  /** The panels on offer; `all` for every one that applies. */
  panels: string[] | 'all';
  page: boolean;
  narrow: boolean;
  sheet: Sheet;
  /** The map area's width over its height. */
  shape: number;
  caption?: Remark;
  announcement: string;
  message?: { text: string; tone: Tone };
  failure?: string;
  playgroundLink: PlaygroundLink;
  dismiss(): void;
}

const when = (condition: unknown, render: () => unknown) => (condition ? render() : nothing);

function renderMap({ canvas, toolbar, failure, message, dismiss }: FrameState): TemplateResult {
  return html`<div class="map">
    ${canvas} ${toolbar?.renderOverMap()}
    ${when(failure, () => html`<div class="fallback stack"><p class="bad" role="alert">${failure}</p><slot></slot></div>`)}
    <div role="status">${
      message
        ? html`<div class="toast row ${message.tone}"><span>${message.text}</span>${iconButton(X, 'Dismiss', dismiss)}</div>`
        : nothing
    }</div>
  </div>`;
}

function renderNotes({ controls, stage, caption }: FrameState): TemplateResult | typeof nothing {
  const [legend, captioned] = [controls.includes('legend'), controls.includes('caption')];
  const pad = stage && !stage.editor.locked && controls.includes('play') ? renderPad(stage.editor) : nothing;
  if (!legend && !captioned && pad === nothing) return nothing;
  return html`<div class="notes">
    ${when(captioned, () => html`<div class="caption">${renderRemark(caption, stage?.editor)}</div>`)}
    ${when(legend, () => html`<div class="legend" role="group" aria-label="Legend" tabindex=${stage?.view.legend.length ? 0 : -1}>${stage && renderLegend(stage.view)}</div>`)}
    ${pad}
  </div>`;
}

function renderZoom({ view }: Stage, { controls, narrow }: FrameState): unknown {
  const fit = iconButton(Maximize, 'Show the whole map', () => view.fit(), view.camera.fitted);
  if (!controls.includes('zoom') || narrow) return view.camera.fitted ? nothing : fit;
  return [
    iconButton(ZoomOut, 'Zoom out', () => view.zoom(1 / 1.4)),
    iconButton(ZoomIn, 'Zoom in', () => view.zoom(1.4)),
    fit,
  ];
}

const isRaised = ({ page, narrow, sheet }: FrameState) => page && narrow && sheet.raised;

/** The toolbar has an Undo of its own, unless a raised sheet has taken its room. */
function renderUndo({ editor }: Stage, state: FrameState): unknown {
  if (state.toolbar ? !isRaised(state) : !state.controls.includes('draw')) return nothing;
  return iconButton(Undo2, 'Undo', () => editor.travel('undo'), !editor.canUndo);
}

function renderLink(link: PlaygroundLink): TemplateResult | typeof nothing {
  const label = 'Open in playground';
  if (!link.href) return nothing;
  return html`<a class="button quiet square" href=${link.href} target="_blank" rel="noopener" aria-label=${label} title=${label}
    @click=${(event: Event) => link.click(event)}>${icon(ExternalLink)}</a>`;
}

function renderBar(state: FrameState): TemplateResult | typeof nothing {
  const { controls, stage, playgroundLink } = state;
  if (!['play', 'zoom', 'draw'].some((name) => controls.includes(name))) return nothing;
  const transport = html`<headoff-transport .session=${stage?.editor} .full=${controls.includes('speed')}></headoff-transport>`;
  return html`<div class="bar">
    ${when(stage && controls.includes('play'), () => keyed(stage, transport))}
    ${when(controls.includes('play'), () => stage && renderEditMode(stage.editor, state.page))}
    ${stage && [renderUndo(stage, state), renderZoom(stage, state)]}
    ${renderLink(playgroundLink)}
  </div>`;
}

function hasColumn({ panels, narrow }: FrameState): boolean {
  return !narrow && (panels === 'all' || panels.includes('inspector'));
}

function renderSplitters(state: FrameState): unknown {
  if (state.narrow) return renderSplitter(mapHeight, () => state.sheet.toggle());
  return hasColumn(state) ? [sideWidth, panelHeight].map((each) => renderSplitter(each)) : nothing;
}

function renderPanels(state: FrameState): unknown {
  const { stage, panels, page, sheet } = state;
  if (!stage || panels.length === 0) return nothing;
  const host = (area: string, placement: string) =>
    keyed(
      stage,
      html`<headoff-panels class=${area} .session=${stage.editor} .names=${panels} .placement=${placement}
        @section-open=${sheet.raise} @pointercancel=${sheet.raise}></headoff-panels>`,
    );
  if (hasColumn(state)) return html`${host('side', 'side')}${host('below', 'wide')}`;
  return host(page ? 'below sheet' : 'below', 'any');
}

export function renderFrame(state: FrameState): TemplateResult {
  const { page, narrow, shape, controls, toolbar, announcement, sheet } = state;
  return html`<div class=${classMap({ frame: true, page, narrow, raised: isRaised(state) })} ${styled({ '--shape': String(shape) })}>
    ${when(
      controls.includes('tools'),
      () => html`<div class="tools" role="group" aria-label="Tools" @click=${sheet.lower}>${toolbar?.renderGroups()}</div>
        <div class="strip">${toolbar?.renderStrip()}</div>`,
    )}
    ${renderMap(state)} ${renderNotes(state)} ${renderBar(state)} ${renderPanels(state)}
    ${when(page && state.stage && state.panels.length > 0, () => renderSplitters(state))}
    <div class="unseen" aria-live="polite">${announcement}</div>
  </div>`;
}
