import { load } from '../../../wasm/index';

export const engine = await load({ scripts: true });

export const rows = ['............', '....#.......', '....#.......', '....#.......', '............'];

const tasks = {
  aim: { type: 'chase', target: 't', method: 'script' },
  search: { type: 'go', to: [9, 2], algorithm: 'script' },
  heuristic: { type: 'go', to: [9, 2], heuristic: 'script' },
  steer: { type: 'script', to: [3, 0] },
};

/** The agent `p` runs the code, and `t` stands in a corner. */
export const sceneWith = (kind, code, task = {}, more = {}) => ({
  format: 1,
  map: { rows },
  scripts: { mine: code },
  agents: [
    { id: 't', at: [11, 4] },
    { id: 'p', at: [0, 2], task: { ...tasks[kind], script: 'mine', ...task } },
  ],
  ...more,
});

/** A pursuer whose third line is `statement`. */
export const aiming = (statement) =>
  `export function aim({ self, target, memory, map, cast, why, draw }) {\n  const first = 1;\n  ${statement}\n  return target.at;\n}`;

export const eventsOf = (report, type) => report.events.filter((event) => event.type === type);
export const logOf = (report) => eventsOf(report, 'log').map(({ why }) => why);
