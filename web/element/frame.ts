// The element's markup.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { ExternalLink, Maximize, Undo2, X, ZoomIn, ZoomOut } from 'lucide';
import type { Tone } from '../editor/viewer';
import { icon, iconButton, styled } from '../panels/widgets';
import { renderEditMode } from './edit-mode';
import { legendBox } from './legend-box';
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
  /** In pixels: the frame's width, and the most that it may be. */
  width: number;
  widest?: number;
  /** The page's own, for a figure that follows it. */
  tone?: 'light' | 'dark';
  sheet: Sheet;
  /** The map area's width over its height. */
  shape: number;
  caption?: Remark;
  announcement: string;
  message?: { text: string; tone: Tone };
  failure?: string;
  /** It has been given no scene. */
  vacant: boolean;
  playgroundLink: PlaygroundLink;
  dismiss(): void;
}

/** In pixels. A narrower bar cannot hold the timeline and every button. */
const roomyBar = 540;

const when = (condition: unknown, render: () => unknown) => (condition ? render() : nothing);

function renderVacancy(): TemplateResult {
  return html`<div class="fallback vacant"><div class="stack">
    <p role="status">This figure has no scene. Give it a <code>src</code>, a <code>link</code>, or rows of tiles in a <code>&lt;pre&gt;</code>.</p>
    <p class="muted">In Markdown, put the opening tag on a line of its own, and leave no blank line inside the element.</p>
    <slot></slot>
  </div></div>`;
}

function renderMap({ canvas, toolbar, failure, vacant, message, dismiss }: FrameState): TemplateResult {
  return html`<div class="map">
    ${canvas} ${toolbar?.renderOverMap()}
    ${when(failure, () => html`<div class="fallback stack"><p class="bad" role="alert">${failure}</p><slot></slot></div>`)}
    ${when(vacant && !failure, renderVacancy)}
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
    ${when(legend, () => legendBox(stage ? renderLegend(stage.view) : []))}
    ${pad}
  </div>`;
}

function renderZoom({ view }: Stage, { controls, narrow, page }: FrameState): unknown {
  const fit = iconButton(Maximize, 'Show the whole map', () => view.fit(), view.camera.fitted);
  // The playground on a phone has no room for them, and takes a pinch anywhere.
  if (!controls.includes('zoom') || (page && narrow)) return view.camera.fitted ? nothing : fit;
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
  if (!['play', 'speed', 'zoom', 'draw'].some((name) => controls.includes(name))) return nothing;
  const [plays, hasSpeed] = [controls.includes('play'), controls.includes('speed')];
  const transport = html`<headoff-transport .session=${stage?.editor} .plays=${plays} .hasSpeed=${hasSpeed}></headoff-transport>`;
  const isCrowded = !state.page && state.width < roomyBar && plays && (hasSpeed || controls.includes('zoom'));
  return html`<div class=${classMap({ bar: true, 'two-rows': isCrowded })}>
    ${when(stage && (plays || hasSpeed), () => keyed(stage, transport))}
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
  const { page, narrow, shape, controls, toolbar, announcement, sheet, tone, widest, stage } = state;
  const classes = {
    frame: true,
    page,
    narrow,
    raised: isRaised(state),
    'on-light': tone === 'light',
    'on-dark': tone === 'dark',
  };
  const sizes = {
    '--shape': String(shape),
    '--widest': widest ? `${widest}px` : 'none',
    '--map-natural': `${Math.floor((stage?.view.size.width ?? 0) / shape)}px`,
  };
  return html`<div class=${classMap(classes)} ${styled(sizes)}>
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
