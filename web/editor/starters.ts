import type { ScriptKind } from '../../wasm/engine/script-tasks';

export type { ScriptKind };

/** Each works as it is, and leaves something to improve. */
export const starters: Record<ScriptKind, string> = {
  heuristic: `// Guess the cost from a cell to the goal. Never guess too high.
export function heuristic(cell, goal) {
  const across = Math.abs(cell[0] - goal[0]);
  const down = Math.abs(cell[1] - goal[1]);
  return Math.max(across, down);
}
`,
  search: `// Return the cells from start to goal, or null. This is breadth-first.
export function search({ start, goal, neighbours }) {
  const parents = new Map([[String(start), null]]);
  const queue = [start];
  for (const here of queue) {
    if (String(here) === String(goal)) {
      const path = [];
      for (let at = here; at; at = parents.get(String(at))) path.push(at);
      return path.reverse();
    }
    for (const { cell, cost } of neighbours(here)) {
      if (parents.has(String(cell))) continue;
      parents.set(String(cell), here);
      queue.push(cell);
    }
  }
  return null;
}
`,
  aim: `// Return the point to head for. Can you cut the target off?
export function aim({ self, target, map, memory, why, draw }) {
  const seconds = 0; // how far to look ahead
  const [x, y] = target.at;
  const [vx, vy] = target.velocity;
  why(\`Looks \${seconds} s ahead of \${target.id}\`);
  return [x + vx * seconds, y + vy * seconds];
}
`,
  steer: `// Return the velocity that you want. This one ignores walls and others.
export function steer({ self, goal, neighbours, cast, memory, why, draw }) {
  const across = goal[0] - self.at[0];
  const down = goal[1] - self.at[1];
  const scale = self.speed / Math.hypot(across, down);
  why(cast(self.at, goal) === null ? 'Sees the goal' : 'A wall is in the way');
  return [across * scale, down * scale];
}
`,
};
