// The frame of probes as the body sees it: three columns by four rows.
import { html, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import type { ProbeFrame, ProbeRow } from './sighting';

const rowNames = ['ankle', 'crouch', 'jump', 'head'];
const rowYs = [140, 96, 70, 26];
const columnXs = [100, 128, 156];

function mark(hit: boolean, x: number, y: number): SVGTemplateResult {
  return hit
    ? svg`<path class="hit" d="M${x - 6} ${y - 6}l12 12m0 -12l-12 12" />`
    : svg`<circle class="miss" cx=${x} cy=${y} r="6" />`;
}

function row({ height, probes }: ProbeRow, index: number): SVGTemplateResult {
  const y = rowYs[index] ?? 0;
  return svg`<text class="row-name" x="78" y=${y + 4}>${rowNames[index]} ${Number(height.toFixed(2))}</text>
    ${probes.map(({ hit }, column) => mark(hit, columnXs[column] ?? 0, y))}`;
}

function rowInWords({ probes }: ProbeRow, index: number): string {
  return `${rowNames[index]} ${probes.filter(({ hit }) => hit).length} of 3 hit`;
}

export function front(frame: ProbeFrame): TemplateResult {
  return html`<svg class="front" viewBox="0 0 178 166" role="img"
      aria-label="From the front: ${frame.rows.map(rowInWords).join(', ')}">
    <rect class="outline" x="86" y="10" width="84" height="146" rx="8" />
    ${frame.rows.map(row)}
  </svg>`;
}
