// The interception paper's scheme as boxes and arrows, with the way that a pursuer has just taken.

/** A pursuer's answer on `scheme`. */
export interface SchemeTrail {
  branch: 'known-route' | 'too-far' | 'too-dense' | 'cut-off' | 'open';
  gap: number;
  density: number;
  respawnedAt: number | null;
  /** Null when it never respawns. */
  farRange: number | null;
  closeRange: number;
  mostDensity: number;
}

/** A walker's answer on `manoeuvre`. Only waiting valuation gives the values, which are in cells. */
export interface Manoeuvre {
  type: 'wait' | 'detour' | 'overtake';
  mover?: string;
  follow?: number;
  reroute?: number;
  overtake?: number;
}

/** The first and the last track. The chart is read along its steps, and then across its lanes. */
type Span = [first: number, last: number];

export interface Box {
  kind: 'question' | 'action';
  text: string;
  detail: string;
  steps: Span;
  lanes: Span;
  taken: boolean;
}

/** It leaves this place, for the next step or the next lane. */
export interface Arrow {
  towards: 'step' | 'lane';
  step: number;
  lane: number;
  text: string;
  taken: boolean;
}

export interface FlowChart {
  boxes: Box[];
  arrows: Arrow[];
}

/** A respawn takes no time, so it stays lit for long enough to be read. */
const secondsRespawnIsLit = 1.5;
/** In the order of their questions, which are steps 1 to 4. */
const branches: SchemeTrail['branch'][] = ['known-route', 'too-far', 'too-dense', 'cut-off', 'open'];

const cells = (count: number | undefined) => (count === undefined ? '' : `${count.toFixed(1)} cells`);
const percent = (share: number) => `${Math.round(100 * share)}%`;

function question(step: number, text: string, detail: string, taken: boolean): Box {
  return { kind: 'question', text, detail: taken ? detail : '', steps: [step, step], lanes: [0, 0], taken };
}

function action(steps: Span, lanes: Span, text: string, taken: boolean, detail = ''): Box {
  return { kind: 'action', text, detail, steps, lanes, taken };
}

function arrow(towards: Arrow['towards'], step: number, lane: number, text: string, taken: boolean): Arrow {
  return { towards, step, lane, text, taken };
}

function choosing(trail: SchemeTrail, time: number): FlowChart {
  const { branch, gap, respawnedAt, farRange } = trail;
  const respawns = respawnedAt !== null && time < respawnedAt + secondsRespawnIsLit;
  const exit = branches.indexOf(branch) + 1;
  const byPosition = branch !== 'known-route' && branch !== 'open';
  const range = farRange === null ? 'respawning is off' : `far is ${farRange} cells`;
  const respawned = respawnedAt === null ? '' : `at ${respawnedAt.toFixed(1)} s`;
  return {
    boxes: [
      question(0, 'Far, and unseen?', range, true),
      action([0, 0], [1, 1], 'Respawn nearer', respawns, respawned),
      question(1, 'Route and map known?', '', true),
      action([1, 1], [1, 1], 'Iterate on the route', branch === 'known-route'),
      question(2, `Within ${trail.closeRange} cells?`, cells(gap), exit >= 2),
      question(3, `Walls up to ${percent(trail.mostDensity)}?`, percent(trail.density), exit >= 3),
      question(4, 'Connected in the scan?', '', exit >= 4),
      action([2, 4], [1, 1], 'Aim just ahead of the target', byPosition),
      action([5, 5], [0, 1], 'Aim by closing time', branch === 'open'),
    ],
    arrows: [
      arrow('lane', 0, 0, 'yes', respawns),
      arrow('step', 0, 0, 'no', true),
      ...[1, 2, 3, 4].flatMap((step) => [
        arrow('lane', step, 0, step === 1 ? 'yes' : 'no', exit === step),
        arrow('step', step, 0, step === 1 ? 'no' : 'yes', exit > step),
      ]),
      arrow('lane', 1, 1, '', branch === 'known-route'),
      arrow('lane', 3, 1, '', byPosition),
      arrow('lane', 5, 1, '', branch === 'open'),
    ],
  };
}

function moving(manoeuvre: Manoeuvre | undefined): FlowChart {
  const options: [step: number, text: string, type?: Manoeuvre['type'], value?: number][] = [
    [1, 'Keep going'],
    [3, 'Follow', 'wait', manoeuvre?.follow],
    [4, 'Go round', 'detour', manoeuvre?.reroute],
    [5, 'Overtake', 'overtake', manoeuvre?.overtake],
  ];
  const blocker = manoeuvre ? (manoeuvre.mover ?? 'a door') : '';
  const asking = question(1, 'Search a path to the aim. Is a mover in the way?', blocker, true);
  return {
    boxes: [
      { ...asking, steps: [1, 5], lanes: [2, 2] },
      ...options.map(([step, text, type, value]) =>
        action([step, step], [3, 3], text, type === manoeuvre?.type, cells(value)),
      ),
    ],
    arrows: options.map(([step, , type]) =>
      arrow('lane', step, 2, type ? 'yes' : 'no', type === manoeuvre?.type),
    ),
  };
}

export function flowChartOf(trail: SchemeTrail, manoeuvre: Manoeuvre | undefined, time: number): FlowChart {
  const parts = [choosing(trail, time), moving(manoeuvre)];
  return { boxes: parts.flatMap(({ boxes }) => boxes), arrows: parts.flatMap(({ arrows }) => arrows) };
}
