// The earliest catch by brute force. It shares no code and no closed form with the engine: arrival times come
// from sweeping the map until nothing improves, and each step is tested against each leg by bisection.
const radius = 0.5;
const arrows = { '<': [-1, 0], '>': [1, 0], '^': [0, -1], v: [0, 1] };

function stepCost(map, abilities, [x, y], [dx, dy]) {
  const tile = (tx, ty) => map.rows[ty]?.[tx] ?? '#';
  const ends = [tile(x, y), tile(x + dx, y + dy)];
  if (ends[1] === '#' || (ends[1] === '_' && abilities?.jump === undefined)) return Infinity;
  if (ends.some((end) => arrows[end] && arrows[end][0] * dx + arrows[end][1] * dy < 0)) return Infinity;
  if (dx !== 0 && dy !== 0) {
    const brushed = [tile(x + dx, y), tile(x, y + dy)].filter((side) => '#_'.includes(side)).length;
    if (map.moves === 4 || brushed > { never: 0, one: 1, always: 2 }[map.corners ?? 'never']) return Infinity;
  }
  const [from, to] = ends.map((end) => map.legend?.[end]?.cost ?? (Number(end) || 1));
  return (Math.hypot(dx, dy) * (from + to)) / 2 + (ends[1] === '_' ? Math.max(0, 2 - abilities.jump) : 0);
}

/** Every step that the pursuer can make, with the earliest time at which it can begin. */
function timedSteps(map, { at, speed, abilities }) {
  const width = map.rows[0].length;
  const steps = [];
  for (let cell = 0; cell < width * map.rows.length; cell++) {
    const from = [cell % width, Math.floor(cell / width)];
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        const duration = dx === 0 && dy === 0 ? 0 : stepCost(map, abilities, from, [dx, dy]) / speed;
        if (duration < Infinity) steps.push({ cell, next: cell + dy * width + dx, from, dx, dy, duration });
      }
    }
  }
  const arrival = new Array(width * map.rows.length).fill(Infinity);
  arrival[at[1] * width + at[0]] = 0;
  for (let improved = true; improved; steps.reverse()) {
    improved = false;
    for (const { cell, next, duration } of steps) {
      if (arrival[cell] + duration >= arrival[next]) continue;
      arrival[next] = arrival[cell] + duration;
      improved = true;
    }
  }
  for (const step of steps) step.earliest = arrival[step.cell];
  return steps.filter(({ earliest }) => earliest < Infinity);
}

function firstTouch({ from, dx, dy, duration, earliest }, [x0, y0, t0], [x1, y1, t1]) {
  // How near the pursuer can be at this time; a convex function of it.
  const gap = (time) => {
    const share = (time - t0) / (t1 - t0);
    const [x, y] = [x0 + (x1 - x0) * share - from[0], y0 + (y1 - y0) * share - from[1]];
    const most = duration === 0 ? 0 : Math.min(1, (time - earliest) / duration);
    const along = Math.max(0, Math.min(most, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
    return Math.sqrt((x - dx * along) ** 2 + (y - dy * along) ** 2);
  };
  let early = Math.max(t0, earliest);
  let [low, high] = [early, t1];
  for (let round = 0; round < 70; round++) {
    const third = (high - low) / 3;
    if (gap(low + third) <= gap(high - third)) high -= third;
    else low += third;
  }
  if (gap(high) > radius + 1e-12) return Infinity;
  for (let round = 0; round < 50; round++) {
    const middle = (early + high) / 2;
    if (gap(middle) <= radius + 1e-12) high = middle;
    else early = middle;
  }
  return high;
}

/** `track` is the target's, as `[x, y, t]`. Infinity when it cannot be caught before that ends. */
export function referenceCatch(map, pursuer, track) {
  const steps = timedSteps(map, pursuer);
  for (let leg = 1; leg < track.length; leg++) {
    const [begin, end] = [track[leg - 1], track[leg]];
    const isNear = ({ from: [x, y], earliest }) =>
      earliest <= end[2] && Math.abs(x - begin[0]) <= 3 && Math.abs(y - begin[1]) <= 3;
    const first = Math.min(...steps.filter(isNear).map((step) => firstTouch(step, begin, end)));
    if (first < Infinity) return first;
  }
  return Infinity;
}
