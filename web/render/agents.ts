import type { AgentView } from '../../wasm/engine/live-types';
import type { Outcome, Point } from '../../wasm/engine/scene-types';
import { toPixels, type View } from './camera';
import { type Context, circle, fullTurn, type Pen, strokeLines } from './canvas';
import { mix } from './theme';

/** In pixels, so that an agent can be seen and picked up on any map. */
const smallestRadius = 6.5;

/** In cells. A big grid walker is placed by its top left cell. */
export function centreOf({ x, y, width, spec }: AgentView): Point {
  const offset = Number(spec.task?.size ?? spec.size ?? 1) > 1 ? (Math.ceil(width) - 1) / 2 : 0;
  return [x + offset, y + offset];
}

/** Where the body is drawn, in pixels: a lifted one is nearer the eye, and above its shadow. */
export function bodyOf(agent: AgentView, view: View): { x: number; y: number; radius: number; rise: number } {
  const [x, y] = toPixels(view, ...centreOf(agent));
  const lift = Math.min(Math.max(agent.lift, 0), 2);
  const radius = Math.max((agent.width / 2) * view.scale, smallestRadius) * (1 + lift * 0.18);
  const rise = lift * 0.4 * view.scale;
  return { x, y: y - rise, radius, rise };
}

/** Facing rightwards, with a radius of 1. A pursuer is pointed, so that colour is not the only sign. */
function traceBody(context: Context, agent: AgentView): void {
  context.beginPath();
  if (agent.shape === 'box') context.roundRect(-1, -1, 2, 2, 0.35);
  else if (agent.spec.task?.type === 'chase') {
    context.arc(0, 0, 0.95, 0.8, fullTurn - 0.8);
    context.lineTo(1.35, 0);
    context.closePath();
  } else circle(context, 0, 0, 1);
}

function drawEyes(context: Context, agent: AgentView): void {
  if (agent.outcome === 'stopped') {
    for (const y of [-0.36, 0.36]) {
      strokeLines(context, '#ffffff', 0.13, [0.1, y - 0.18, 0.46, y + 0.18], [0.1, y + 0.18, 0.46, y - 0.18]);
    }
    return;
  }
  for (const [colour, x, radius] of [
    ['#ffffff', 0.3, 0.28],
    ['#1c1f27', 0.4, 0.14],
  ] as const) {
    context.beginPath();
    circle(context, x, -0.35, radius);
    circle(context, x, 0.35, radius);
    context.fillStyle = colour;
    context.fill();
  }
}

const succeeded: Partial<Record<Outcome, boolean>> = {
  arrived: true,
  caught: true,
  missed: false,
  'no-path': false,
  stuck: false,
  failed: false,
};

function drawBadge({ context, theme }: Pen, good: boolean, x: number, y: number, radius: number): void {
  context.beginPath();
  circle(context, x, y, radius);
  context.fillStyle = good ? theme.good : theme.bad;
  context.strokeStyle = theme.floor;
  context.lineWidth = 2;
  context.stroke();
  context.fill();
  const lines = good
    ? [[-0.45, 0, -0.1, 0.35, 0.45, -0.3]]
    : [
        [0, -0.5, 0, 0.05],
        [0, 0.5, 0, 0.51],
      ];
  const placed = lines.map((line) => line.map((share, index) => (index % 2 ? y : x) + share * radius));
  strokeLines(context, theme.floor, radius * 0.28, ...placed);
}

export function drawAgent(pen: Pen, agent: AgentView, colour: string, selected: boolean): void {
  const { context, view, theme } = pen;
  const { x, y, radius, rise } = bodyOf(agent, view);
  const disc = (fill: string, centreY: number, size: number) => {
    context.beginPath();
    circle(context, x, centreY, size);
    context.fillStyle = fill;
    context.fill();
  };
  context.lineCap = context.lineJoin = 'round';
  if (selected) disc(`${colour}38`, y, radius * (agent.shape === 'box' ? 1.4 : 1.15) + 5);
  disc('#00000030', y + rise + radius * 0.16, radius * (rise > 0 ? 0.8 : 1));

  const turn = Math.atan2(agent.facing[1], agent.facing[0]);
  context.save();
  context.translate(x, y);
  context.scale(radius, agent.crouched ? radius * 0.62 : radius);
  // A box collides along the map's axes, so only its eyes turn.
  if (agent.shape !== 'box') context.rotate(turn);
  traceBody(context, agent);
  context.strokeStyle = theme.floor;
  context.lineWidth = 3 / radius;
  context.stroke();
  context.fillStyle = agent.crouched ? mix(colour, '#000000', 0.2) : colour;
  context.fill();
  if (agent.shape === 'box') context.rotate(turn);
  drawEyes(context, agent);
  context.restore();

  const good = succeeded[agent.outcome];
  // One that only stands about has achieved nothing.
  if (good !== undefined && (agent.spec.task?.type ?? 'idle') !== 'idle')
    drawBadge(pen, good, x + radius * 0.85, y + radius * 0.8, Math.min(Math.max(radius * 0.45, 4.5), 8));
}
