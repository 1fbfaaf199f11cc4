// The frame of probes as the body sees it: three columns by four rows.
import { html, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import type { ProbeFrame, ProbeRow } from './sighting';

const rowNames = ['ankle', 'crouch', 'jump', 'head'];
const rowYs = [88, 62, 42, 16];
const columnXs = [80, 100, 120];

function mark(hit: boolean, x: number, y: number): SVGTemplateResult {
  return hit
    ? svg`<path class="hit" d="M${x - 5} ${y - 5}l10 10m0 -10l-10 10" />`
    : svg`<circle class="miss" cx=${x} cy=${y} r="5" />`;
}

function row({ height, probes }: ProbeRow, index: number): SVGTemplateResult {
  const y = rowYs[index] ?? 0;
  return svg`<text class="row-name" x="64" y=${y + 4}>${rowNames[index]} ${Number(height.toFixed(2))}</text>
    ${probes.map(({ hit }, column) => mark(hit, columnXs[column] ?? 0, y))}`;
}

function rowInWords({ probes }: ProbeRow, index: number): string {
  return `${rowNames[index]} ${probes.filter(({ hit }) => hit).length} of 3 hit`;
}

export function front(frame: ProbeFrame): TemplateResult {
  return html`<svg class="front" viewBox="0 0 132 104" role="img"
      aria-label="From the front: ${frame.rows.map(rowInWords).join(', ')}">
    <rect class="outline" x="68" y="2" width="64" height="100" rx="8" />
    ${frame.rows.map(row)}
  </svg>`;
}
