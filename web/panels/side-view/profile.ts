// The body and its surroundings, seen from the side as it walks to the right.
import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from 'lit';
import type { ProbeFrame, Sighting, SlicedSolid } from './sighting';

const pixelsPerCell = 34;
const behind = 5;
const ahead = 6;
const depthShown = 1.1;
const deepestDrop = 1;
const agentHeight = 1.8;

/** Turns cells into the picture's pixels. */
interface Scale {
  x(along: number): number;
  y(height: number): number;
  width: number;
  height: number;
}

function scaleFor({ footing, standing }: Sighting): Scale {
  // The view stays level over a low wall, and follows the body only up or down a cliff.
  const base = Math.min(footing, Math.max(0, footing - 1));
  const top = base + standing + 1.1;
  const bottom = base - depthShown;
  return {
    x: (along) => (along + behind) * pixelsPerCell,
    y: (height) => (top - Math.min(top + 0.1, Math.max(bottom - 0.1, height))) * pixelsPerCell,
    width: (behind + ahead) * pixelsPerCell,
    height: (top - bottom) * pixelsPerCell,
  };
}

function slab(solid: SlicedSolid, scale: Scale, fill?: string): SVGTemplateResult {
  const { kind, from, to, bottom, top } = solid;
  return svg`<rect class=${kind} fill=${fill ?? nothing} x=${scale.x(from)} y=${scale.y(top)}
    width=${scale.x(to) - scale.x(from)} height=${scale.y(bottom) - scale.y(top)} />`;
}

function scenery(view: Sighting, scale: Scale, colourOf: (agent: number) => string): SVGTemplateResult[] {
  // The ground goes over the feet of obstacles, and holes are cut out of it.
  const order = ['agent', 'obstacle', 'ground', 'hole'];
  return view.solids
    .toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind))
    .map((solid) =>
      solid.kind === 'agent'
        ? slab(
            { ...solid, bottom: view.footing, top: view.footing + agentHeight },
            scale,
            colourOf(solid.agent),
          )
        : slab(solid, scale),
    );
}

function figure({ width, height, feet }: Sighting, scale: Scale, colour: string): SVGTemplateResult {
  const top = scale.y(feet + height);
  return svg`<rect data-body fill=${colour} rx="4" x=${scale.x(-width / 2)} y=${top}
      width=${width * pixelsPerCell} height=${height * pixelsPerCell} />
    <circle class="eye" cx=${scale.x(width / 4)} cy=${top + 9} r="2.5" />`;
}

function ray(hit: boolean, x1: number, y1: number, x2: number, y2: number): SVGTemplateResult {
  return svg`<g class=${hit ? 'hit' : 'miss'}><line x1=${x1} y1=${y1} x2=${x2} y2=${y2} />
    <circle cx=${x2} cy=${y2} r="2.5" /></g>`;
}

function forwardProbes(frame: ProbeFrame, offset: number, scale: Scale): SVGTemplateResult[] {
  return frame.rows.map(({ height, probes }) => {
    const y = scale.y(frame.feet + height);
    const length = Math.min(...probes.map((probe) => probe.length));
    const hit = probes.some((probe) => probe.hit);
    return ray(hit, scale.x(offset), y, scale.x(offset + length), y);
  });
}

function groundProbe({ groundProbe: probe, feet, footing }: Sighting, scale: Scale): SVGTemplateResult {
  const x = scale.x(probe.ahead);
  const end = scale.y(Math.max(probe.surface, footing - deepestDrop));
  return svg`${ray(probe.findsLedge, x, scale.y(feet + 0.5), x, end)}
    ${probe.findsLedge ? svg`<text class="warning" x=${x + 7} y=${end}>no ground</text>` : nothing}`;
}

export function profile(view: Sighting, colour: string, colourOf: (agent: number) => string): TemplateResult {
  const scale = scaleFor(view);
  const { frame, activity } = view;
  return html`<svg class="profile" viewBox="0 0 ${scale.width} ${scale.height}" preserveAspectRatio="xMidYMid slice"
      role="img" aria-label="From the side: ${activity ?? 'upright'}, feet at height ${view.feet.toFixed(2)}">
    ${scenery(view, scale, colourOf)}
    ${figure(view, scale, colour)}
    ${frame?.offset === undefined ? nothing : forwardProbes(frame, frame.offset, scale)}
    ${groundProbe(view, scale)}
    <text class="activity" x=${scale.x(-view.width / 2) - 8} y=${scale.y(view.feet + view.height) + 14}>${activity}</text>
  </svg>`;
}
