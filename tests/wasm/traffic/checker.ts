// A plain statement of the rules of movement and collision, which shares nothing with the planners.

const overlapTolerance = 1e-6;

/** One box of cells and time for each step or wait, and an endless one for parking. */
export function boxesOf(track, parks) {
  const box = ([x1, y1, from], [x2, y2, to]) => ({
    left: Math.floor(Math.min(x1, x2) + 1e-9),
    right: Math.ceil(Math.max(x1, x2) - 1e-9),
    top: Math.floor(Math.min(y1, y2) + 1e-9),
    bottom: Math.ceil(Math.max(y1, y2) - 1e-9),
    from,
    to,
  });
  const boxes = track.slice(1).map((end, index) => box(track[index], end));
  const last = track.at(-1);
  return parks ? [...boxes, box(last, [last[0], last[1], Infinity])] : boxes;
}

const meet = (a, b) =>
  a.left <= b.right &&
  b.left <= a.right &&
  a.top <= b.bottom &&
  b.top <= a.bottom &&
  Math.min(a.to, b.to) - Math.max(a.from, b.from) > overlapTolerance;

/** When the two first hold one cell, or Infinity. */
export function firstCollision(ours, theirs) {
  let first = Infinity;
  for (const a of ours) {
    for (const b of theirs) if (meet(a, b)) first = Math.min(first, Math.max(a.from, b.from));
  }
  return first;
}

/** Infinity for a step that is not allowed. Diagonals never cut corners. */
function stepCost({ rows, moves }, [x1, y1], [x2, y2]) {
  const costAt = (x, y) => {
    const symbol = rows[y]?.[x] ?? '#';
    return symbol === '#' ? Infinity : Number(symbol) || 1;
  };
  const [dx, dy] = [Math.abs(x2 - x1), Math.abs(y2 - y1)];
  if (Math.max(dx, dy) !== 1) return Infinity;
  if (dx + dy === 2 && (moves === 4 || costAt(x1, y2) + costAt(x2, y1) === Infinity)) return Infinity;
  return (Math.hypot(dx, dy) * (costAt(x1, y1) + costAt(x2, y2))) / 2;
}

/** What is wrong with an agent's track, or undefined. */
export function faultOf(map, agent, { track, outcome, time }) {
  if (`${track[0]}` !== `${[...agent.at, 0]}`) return `starts at ${track[0]}`;
  for (let i = 1; i < track.length; i++) {
    const [from, to] = [track[i - 1], track[i]];
    const duration = to[2] - from[2];
    const waits = from[0] === to[0] && from[1] === to[1];
    const fits = waits ? duration > 0 : Math.abs(duration - stepCost(map, from, to) / agent.speed) < 1e-7;
    if (!fits) return `goes from ${from} to ${to}`;
  }
  const [x, y] = track.findLast((point) => point[2] <= time + 1e-9) ?? [];
  if (outcome === 'arrived' && `${[x, y]}` !== `${agent.task.to}`) return `arrives at ${[x, y]}`;
  return undefined;
}

/**
 * The earliest safe arrival, by trying every step and every wait until a mover's next waypoint. An arrival
 * is dropped only for an earlier one in the same cell, when no mover has reached a waypoint in between.
 */
export function bruteForceArrival(map, agent, obstacles) {
  const changes = [...new Set(obstacles.flatMap((box) => [box.from, box.to]))]
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const isSafe = (from, to) => firstCollision(boxesOf([from, to], false), obstacles) === Infinity;
  const seen = new Set();
  const open = [[...agent.at, 0]];
  const push = (state) => open.splice(open.findLastIndex((other) => other[2] > state[2]) + 1, 0, state);
  for (let here = open.pop(); here; here = open.pop()) {
    const [x, y, time] = here;
    const nextChange = changes.find((change) => change > time + 1e-9);
    const key = `${x},${y},${nextChange}`;
    if (seen.has(key)) continue;
    seen.add(key);
    if (`${[x, y]}` === `${agent.task.to}` && isSafe(here, [x, y, Infinity])) return time;
    if (nextChange !== undefined && isSafe(here, [x, y, nextChange])) push([x, y, nextChange]);
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const next = [x + dx, y + dy, time + stepCost(map, here, [x + dx, y + dy]) / agent.speed];
        if (next[2] < Infinity && isSafe(here, next)) push(next);
      }
    }
  }
  return Infinity;
}
