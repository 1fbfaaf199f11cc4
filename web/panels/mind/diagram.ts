// Draws a laid-out mind: lines in SVG, under boxes that are ordinary buttons.
import type { Point } from '@dagrejs/dagre';
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { styled } from '../widgets';
import type { Box, Diagram, Line } from './layout';
import type { NodeReport, Path } from './model';

export interface DiagramView {
  diagram: Diagram;
  reports: Map<string, NodeReport>;
  isMachine: boolean;
  selected: string | undefined;
  scale: number;
  pick(path: Path): void;
}

export const diagramStyles = css`
  .sheet { margin: auto; flex: none; overflow: clip; }
  .drawing { position: relative; transform-origin: 0 0; --fired: var(--if-light, #b45309) var(--if-dark, #fbbf24); }
  .drawing > svg { position: absolute; overflow: visible; }
  .line { fill: none; stroke: var(--muted); stroke-opacity: 0.5; stroke-width: 1.25; stroke-linejoin: round; }
  .line.lit { stroke: var(--agent); stroke-opacity: 1; stroke-width: 2.5; }
  .line.fired { stroke: var(--fired); stroke-opacity: 1; stroke-width: 2.25; }
  .word { font-size: 11px; fill: var(--muted); stroke: var(--surface); stroke-width: 4; paint-order: stroke; text-anchor: middle; }
  button.box {
    position: absolute; gap: 0 5px;
    min-height: 0; padding: 0 4px; font-size: 12.5px; line-height: 1.2; border-color: var(--muted);
  }
  .machine .box { flex-direction: column; }
  .machine .box.condition { white-space: normal; }
  .box > span { max-width: 100%; overflow: hidden; text-overflow: ellipsis; }
  .box > .detail { font-size: 11px; font-weight: 400; color: var(--muted); }
  button.box.action { font-size: 13px; font-weight: 600; }
  button.box.condition { border-radius: 13px; border-color: var(--line); background: var(--sunken); }
  button.box.branch { border-radius: 3px; border-color: var(--line); color: var(--muted); }
  button.box.any { border-style: dashed; color: var(--muted); }
  button.box.box.active { color: var(--ink); border: 2px solid var(--agent); }
  button.box.box.action.active { background: color-mix(in srgb, var(--agent) 30%, var(--surface)); }
  .box.active > .detail { color: var(--ink); }
  button.box.box.fired { border: 2px solid var(--fired); background: color-mix(in srgb, var(--fired) 18%, var(--surface)); }
  button.box[aria-current="true"] { outline: 2px dashed var(--accent); outline-offset: 2px; }
  button.box:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  .box > .sign {
    position: absolute; top: -7px; right: -5px; width: 14px; font-size: 9px; line-height: 14px; font-weight: 700;
    color: var(--surface); background: var(--muted); border-radius: 50%;
  }
  .box > .sign.success { background: var(--good); }
`;

const signs: Partial<Record<NodeReport['status'], string>> = { success: '✓', failure: '✕', halted: '■' };

/** Rounds each bend by curving between the middles of the legs that meet there. */
function curveThrough(points: Point[]): string {
  const at = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const bends = points.slice(1, -1).map((point, index) => {
    const next = points[index + 2];
    const isLast = index + 3 === points.length;
    return `Q${at(point)} ${at(isLast ? next : { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 })}`;
  });
  return `M${at(points[0])}${bends.join('') || `L${at(points[1])}`}`;
}

function arrowhead(points: Point[]): string {
  const [from, tip] = points.slice(-2);
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number) =>
    `${tip.x - 7 * Math.cos(angle + turn)} ${tip.y - 7 * Math.sin(angle + turn)}`;
  return `M${barb(0.45)}L${tip.x} ${tip.y}L${barb(-0.45)}`;
}

function renderLine(
  { litBy, points, arrow, word }: Line,
  { reports, isMachine }: DiagramView,
): TemplateResult {
  const report = reports.get(litBy);
  const isTaken = word ? report && report.status !== 'unasked' : report?.active;
  const look = isMachine ? (report?.fired ? 'fired' : '') : isTaken ? 'lit' : '';
  const middle = points[Math.floor(points.length / 2)];
  return svg`<path class="line ${look}" d=${curveThrough(points) + (arrow ? arrowhead(points) : '')} />
    ${word ? svg`<text class="word" x=${middle.x} y=${middle.y + 4}>${word}</text>` : nothing}`;
}

function renderBox(box: Box, view: DiagramView): TemplateResult {
  const report = view.reports.get(box.id);
  const sign = report && signs[report.status];
  const looks = [box.role, report?.active && 'active', report?.fired && 'fired'].filter(Boolean).join(' ');
  const place = { left: `${box.x - box.width / 2}px`, top: `${box.y - box.height / 2}px` };
  return html`<button class="box ${looks}" data-path=${box.id}
    aria-description=${[report?.active && 'active', report?.fired && 'fired'].filter(Boolean).join(', ') || nothing}
    aria-current=${view.selected === box.id} title=${report?.note ? `${box.title}: ${report.note}` : box.title}
    ${styled({ ...place, width: `${box.width}px`, height: `${box.height}px` })} @click=${() => view.pick(box.path)}>
    <span class="unseen">${box.spoken}</span> <span>${box.title}</span>
    ${box.detail ? html`<span class="detail">${box.detail}</span>` : nothing}
    ${sign ? html`<span class="sign ${report.status}" role="img" aria-label=${report.status}>${sign}</span>` : nothing}
  </button>`;
}

export function renderDiagram(view: DiagramView): TemplateResult {
  const { diagram, scale } = view;
  const size = (factor: number) => ({
    width: `${diagram.width * factor}px`,
    height: `${diagram.height * factor}px`,
  });
  return html`<div class="sheet" ${styled(size(scale))}>
    <div class="drawing ${view.isMachine ? 'machine' : ''}" role="group" aria-label="Diagram" ${styled({ ...size(1), transform: `scale(${scale})` })}>
      <svg width=${diagram.width} height=${diagram.height} aria-hidden="true">
        ${diagram.lines.map((line) => renderLine(line, view))}
      </svg>
      ${diagram.boxes.map((box) => renderBox(box, view))}
    </div>
  </div>`;
}
