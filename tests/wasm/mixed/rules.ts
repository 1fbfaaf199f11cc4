// What must hold in every run. Each rule gives the ways in which a run broke it, as sentences.

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const cellOf = ([x, y]) => [Math.round(x), Math.round(y)];
const inputsOf = (scene, type) => (scene.inputs ?? []).filter((input) => input.type === type);
const allAgents = (scene) => [...scene.agents, ...inputsOf(scene, 'add').map((input) => input.agent)];
const paintedCells = (scene) => inputsOf(scene, 'paint').flatMap((input) => input.cells);
/** Those of the start, and those that are put later. */
const allOf = (scene, key) => [
  ...(scene[key] ?? []),
  ...inputsOf(scene, 'put').flatMap((input) => (input.key === key ? input.value : [])),
];

/** Each form that the agent takes in the run. */
function formsOf(scene, id) {
  const forms = [allAgents(scene).find((agent) => agent.id === id)];
  const changes = inputsOf(scene, 'change').filter((input) => input.agent === id);
  for (const { fields } of changes.sort((a, b) => a.tick - b.tick))
    forms.push({ ...forms.at(-1), ...fields });
  return forms;
}

const hasMind = (scene, id) => formsOf(scene, id).some(({ task }) => task.type === 'mind');
const goesToNode = ({ task }) => typeof task.to === 'string';
const goalOf = (scene, { to }) => scene.graph?.nodes.find(({ id }) => id === to)?.at ?? to;

/** Walls do not stop those who walk the graph, or chase on it. */
function mayUseGraph(scene, id) {
  const chasesWalker = ({ task }) => task.type === 'chase' && formsOf(scene, task.target).some(goesToNode);
  return formsOf(scene, id).some((form) => goesToNode(form) || chasesWalker(form));
}

/** Where a body may find itself inside something solid through no move of its own. */
function ambushCells(scene) {
  const handMoves = [...inputsOf(scene, 'place'), ...inputsOf(scene, 'add').map((input) => input.agent)];
  return [...paintedCells(scene), ...[...handMoves, ...allOf(scene, 'doors')].map(({ at }) => at)];
}

function legsOf(track) {
  const legs = track
    .slice(1)
    .map((to, index) => ({ from: track[index], to, seconds: to[2] - track[index][2] }));
  return legs.filter((leg) => leg.seconds > 0);
}

/** Whether the point is well inside a cell that is wall from the start to the end. */
function isInWall(scene, point) {
  const [x, y] = cellOf(point);
  const isInside = Math.abs(point[0] - x) < 0.49 && Math.abs(point[1] - y) < 0.49;
  const isExcused = ambushCells(scene).some((cell) => cell[0] === x && cell[1] === y);
  return isInside && !isExcused && (scene.map.rows[y]?.[x] ?? '#') === '#';
}

export function* wallsHold(scene, report, crowdPositions) {
  for (const [id, { track }] of Object.entries(report.agents)) {
    if (mayUseGraph(scene, id)) continue;
    for (const { from, to } of legsOf(track)) {
      const samples = Math.ceil(distance(from, to) * 8) + 1;
      for (let sample = 1; sample <= samples; sample++) {
        const point = [0, 1].map((axis) => from[axis] + ((to[axis] - from[axis]) * sample) / samples);
        if (isInWall(scene, point)) yield `${id} is in a wall at ${point}, before ${to[2]} s`;
      }
    }
  }
  for (const point of crowdPositions) {
    if (isInWall(scene, point)) yield `a member of a crowd is in a wall at ${point}`;
  }
}

export function* speedsHold(scene, report) {
  // What slides, turns or lands on a free body shoves it aside.
  if (allOf(scene, 'shapes').length + allOf(scene, 'boxes').length > 0) return;
  const mayBeShoved = (point) => ambushCells(scene).some((cell) => distance(cell, point) < 1.5);
  for (const [id, { track }] of Object.entries(report.agents)) {
    const topSpeed = Math.max(...formsOf(scene, id).map((form) => form.speed ?? 4));
    // One who begins to probe is pushed off a pit that the graph led over, or a corner that only a disc clears.
    const mayBecomeBox =
      new Set(formsOf(scene, id).map(({ task }) => task.type)).size > 1 || hasMind(scene, id);
    const isDisplacedAt = (time) =>
      report.events.some((event) => event.agent === id && event.type === 'displaced' && event.time === time);
    for (const { from, to, seconds } of legsOf(track)) {
      if (distance(from, to) <= topSpeed * seconds * 1.001 + 1e-6 || mayBeShoved(from)) continue;
      if (mayBecomeBox && isDisplacedAt(from[2])) continue;
      yield `${id} moves at ${distance(from, to) / seconds} at ${from[2]} s, with a top speed of ${topSpeed}`;
    }
  }
}

export function* fleetsHold(scene, { events }) {
  // Whoever is put down, shoved or caught may be so on top of another.
  const isMovedByHand = ['place', 'add'].some((type) => inputsOf(scene, type).length > 0);
  if (isMovedByHand || events.some(({ type }) => type === 'catch' || type === 'displaced')) return;
  const isMember = (id) => formsOf(scene, id).every(({ task }) => task.traffic === 'joint');
  for (const { type, agent, with: other, time } of events) {
    const isInFleet = type === 'collision' && isMember(agent) && isMember(other);
    if (isInFleet) yield `${agent} and ${other} of one fleet collide at ${time} s`;
  }
}

/** Straight steps over plain floor, which every mover of one cell can take. */
function hasPlainWay(rows, from, to) {
  const reached = new Map([[`${from}`, from]]);
  for (const [x, y] of reached.values()) {
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ]) {
      if (rows[next[1]]?.[next[0]] === '.') reached.set(`${next}`, next);
    }
  }
  return reached.has(`${to}`);
}

function positionAt(track, time) {
  // After any move by hand at that time.
  const exact = track.findLast((point) => point[2] === time);
  if (exact) return exact;
  const leg = legsOf(track).find(({ to }) => to[2] >= time);
  if (!leg) return track.at(-1);
  const share = Math.max(0, (time - leg.from[2]) / leg.seconds);
  return [0, 1].map((axis) => leg.from[axis] + (leg.to[axis] - leg.from[axis]) * share);
}

function* catchesAreTrue(scene, report) {
  for (const { type, agent, target, time } of report.events) {
    const isAtAnInput = (scene.inputs ?? []).some(({ tick }) => Math.abs(tick / 60 - time) < 1e-9);
    if (type !== 'catch' || isAtAnInput) continue;
    const gap = distance(...[agent, target].map((id) => positionAt(report.agents[id].track, time)));
    const deeds = formsOf(scene, agent).flatMap(({ task }) => scene.minds?.[task.mind]?.states ?? task);
    const reach = Math.max(...deeds.map((deed) => deed.reach ?? 0.5));
    if (gap > reach + 1e-3) yield `${agent} catches ${target} from ${gap} away`;
  }
}

export function* outcomesAreTrue(scene, report) {
  yield* catchesAreTrue(scene, report);
  const hasCompany = allAgents(scene).length > 1 || scene.crowds !== undefined;
  const isUndisturbed = !hasCompany && !scene.inputs && !scene.shapes && !scene.boxes;
  const opensByItself = (scene.doors ?? []).every((door) => door.timetable);
  for (const [id, { outcome, track, time }] of Object.entries(report.agents)) {
    const { task, at } = formsOf(scene, id).at(-1);
    if (!task.to) continue;
    // Seek wobbles round its goal, and bodies spread round one that others take.
    const exact = task.type === 'script' ? 0.3 + 1e-6 : 1e-6;
    const slack = task.steering ? (hasCompany ? 1.7 + 2 * Math.max(0.4, task.radius ?? 0) : 0.5) : exact;
    const gap = distance(positionAt(track, time), goalOf(scene, task));
    const wasRemoved = inputsOf(scene, 'remove').some((input) => input.agent === id);
    if (outcome === 'arrived' && gap > slack && !wasRemoved) yield `${id} has arrived, ${gap} from its goal`;
    const isPlanner = task.type !== 'probe' && (task.size ?? 1) === 1 && (task.radius ?? 0) <= 0.45;
    // Under fog it may take a step that cannot be taken back.
    const mayTrapItself = task.sight !== undefined && /[<>v^L]/.test(scene.map.rows.join(''));
    const mustFindIt =
      isPlanner &&
      !mayTrapItself &&
      isUndisturbed &&
      opensByItself &&
      hasPlainWay(scene.map.rows, at, task.to);
    if (outcome === 'no-path' && mustFindIt) yield `${id} finds no path, though there is one`;
  }
}

/** Those with a goal who have neither ended nor moved since that time. */
export function standingSince(scene, report, since) {
  // Seek never ends: it wobbles round its goal for ever.
  const mustEnd = ({ to, steering }, track) =>
    to && !(steering === 'seek' && distance(track.at(-1), to) < 2.5);
  // A player, say, may walk off at any moment, so it is waited for.
  const waitsForAnother = (id) => {
    const mover = report.events.findLast(({ agent, type }) => agent === id && type === 'wait')?.mover;
    if (report.agents[mover]?.outcome !== 'running' || hasRoute(mover)) return false;
    return distance(report.agents[id].track.at(-1), report.agents[mover].track.at(-1)) < 3;
  };
  const hasRoute = (id) => formsOf(scene, id).at(-1).task.type === 'route';
  return Object.entries(report.agents)
    .filter(
      ([id, { outcome, track }]) => outcome === 'running' && mustEnd(formsOf(scene, id).at(-1).task, track),
    )
    .filter(([id]) => !waitsForAnother(id))
    .filter(([, { track }]) =>
      track.every((point) => point[2] < since || distance(point, positionAt(track, since)) < 0.3),
    )
    .map(([id]) => id);
}
