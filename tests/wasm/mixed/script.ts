import { starters } from '../../../web/editor/starters';

/** All four functions, with chance, memory, logging, drawing and now and then a failure. */
export const mixedScript = `${starters.search}
export const heuristic = (cell, goal) => Math.random() * 3 * Math.abs(cell[0] - goal[0]);
let calls = 0;
export function aim({ target, memory, draw }) {
  memory.calls = (memory.calls ?? 0) + ++calls;
  if (Math.random() < 0.01) throw new Error('unlucky');
  draw.circle(target.at, 1);
  return memory.calls % 5 === 2 ? [Math.random() * 12 - 1, Math.random() * 6] : target.at;
}
export function steer({ self, goal, neighbours, cast, memory, time }) {
  if (time > 5) return 'tired';
  memory.swerve = 0.9 * (memory.swerve ?? 0) + Math.random() - 0.5;
  if (Math.random() < 0.02) console.log(neighbours.length, cast(self.at, goal));
  return [9 * (goal[0] - self.at[0]), 9 * (goal[1] - self.at[1]) + memory.swerve];
}`;
