// A recipe as a whole program, which runs in Node and in a browser.
import { type Calls, type Method, notesOn, plansOnce, type Recipe, type Settings } from './recipe';

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  return typeof value === 'object' && value
    ? `{ ${entriesOf(value as Settings).join(', ')} }`
    : JSON.stringify(value);
}

function entriesOf(settings: Settings): string[] {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return given.map(
    ([key, value]) => `${/^[a-z]+$/i.test(key) ? key : JSON.stringify(key)}: ${literal(value)}`,
  );
}

const lastArgument = (settings: Settings) => (entriesOf(settings).length > 0 ? `, ${literal(settings)}` : '');

const towards = `function towards(at, point, dt) {
  const pace = Math.min(speed / gap(at, point), 1 / dt);
  return [(point[0] - at[0]) * pace, (point[1] - at[1]) * pace];
}`;

const following = (search: string, near: number) => `const { waypoints } = ${search};

function wantedVelocity(at, dt) {
  while (waypoints.length > 1 && gap(at, waypoints[0]) < ${near}) waypoints.shift();
  return towards(at, waypoints[0] ?? at, dt);
}

${towards}`;

function chasing(method: Method & { kind: 'chase' }, near: number): string {
  const { route, knowsRoute, reach, tactics, search } = method;
  const target = knowsRoute
    ? '{ route: route.map(([x, y, then]) => [x, y, then - time]) }'
    : 'targetAt(time)';
  const inEachFrame = `function wantedVelocity(at, dt, time) {
  return towards(at, plan(at, time).waypoints[1] ?? at, dt);
}

${towards}`;
  return `const route = ${literal(route)}; // x, y and time

function plan(from, time) {
  const target = ${target};
  return grid.intercept({ from, speed, reach: ${reach}, target, ${entriesOf(tactics).join(', ')} }${lastArgument(search)});
}

${plansOnce(method) ? following('plan(start, 0)', near) : inEachFrame}

function targetAt(time) {
  const next = route.findIndex((point) => point[2] > time);
  if (next < 1) return { at: route.at(next).slice(0, 2), velocity: [0, 0] };
  const [a, b] = [route[next - 1], route[next]];
  const velocity = [0, 1].map((axis) => (b[axis] - a[axis]) / (b[2] - a[2]));
  return { at: velocity.map((pace, axis) => a[axis] + pace * (time - a[2])), velocity };
}`;
}

function thinking({ method, radius }: Calls): string {
  const near = radius === undefined ? 0.01 : 0.25;
  switch (method.kind) {
    case 'chase':
      return chasing(method, near);
    case 'path':
      return following(`grid.findPath(start, goal${lastArgument(method.search)})`, near);
    case 'mesh':
      return `const mesh = grid.toMesh({ radius: ${method.clearance} });\n${following('mesh.findPath(start, goal)', near)}`;
    case 'field':
      return `const field = grid.flowField([goal]${lastArgument(method.search)}); // one serves any number of walkers

function wantedVelocity(at, dt) {
  const cell = at.map(Math.round);
  const [dx, dy] = field.direction(cell);
  return towards(at, [cell[0] + dx, cell[1] + dy], dt);
}

${towards}`;
    case 'probe':
      return `const prober = engine.prober({ ${['speed', ...entriesOf(method.options), 'cast'].join(', ')} });

function cast(from, to, height) {
  const hit = grid.raycast(from, to);
  return hit && Math.min(1, gap(from, hit.at) / gap(from, to));
}

function wantedVelocity(at, dt) {
  return prober.update(dt, at, goal).velocity;
}`;
  }
}

function loop({ method, radius }: Calls): string {
  const isChase = method.kind === 'chase';
  const wanted = `wantedVelocity([...at], dt${isChase && !plansOnce(method) ? ', time' : ''})`;
  const crowd = `// Give it an x and a y for each of your bodies, and they avoid each other.
const crowd = engine.avoidance({ map: grid, radius: ${radius}, maxSpeed: speed });\n`;
  return `${radius === undefined ? '' : crowd}const [at, velocity] = [Float64Array.from(start), new Float64Array(2)];
const isDone = (time) => ${isChase ? `gap(at, targetAt(time).at) <= ${method.reach} + 0.05` : 'gap(at, goal) < 0.1'};
let time = 0;
for (const dt = 1 / 60; time < 120 && !isDone(time); time += dt) {
  ${radius === undefined ? `velocity.set(${wanted});` : `crowd.step(dt, at, velocity, Float64Array.from(${wanted}), velocity);`}
  at[0] += velocity[0] * dt;
  at[1] += velocity[1] * dt;
}
console.log(isDone(time) ? '${isChase ? 'Catches it' : 'Arrives'} after' : 'Gives up after', time.toFixed(1), 's');`;
}

function calling(recipe: Calls): string {
  const { method, start, speed } = recipe;
  const { rows, ...rules } = recipe.map;
  const listed = rows ? [`rows: [\n${rows.map((row) => `      ${literal(row)},\n`).join('')}    ]`] : [];
  return `import { load } from 'headoff/game';

const engine = await load();
const grid = engine.grid(level());
const start = ${literal(start)};${'goal' in method ? `\nconst goal = ${literal(method.goal)};` : ''}
const speed = ${speed};
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

${thinking(recipe)}

${loop(recipe)}

function level() {
  return {
${[...listed, ...entriesOf(rules)].map((entry) => `    ${entry},\n`).join('')}  };
}`;
}

function playing(scene: object, agent: string): string {
  return `import { load } from 'headoff';

const engine = await load(${'scripts' in scene ? '{ scripts: true }' : ''});
const simulation = engine.simulate(scene(), { history: false });
const agent = () => simulation.agents()[${literal(agent)}];
while (simulation.time < 10 && !simulation.finished) {
  simulation.step(); // 1/60 s. Draw the agent at agent().at, and change the world with simulation.edit().
}
console.log(agent().outcome, 'at', agent().at);
simulation.dispose();

function scene() {
  return ${JSON.stringify(scene)};
}`;
}

export function inJavaScript(recipe: Recipe): string {
  const notes = notesOn(recipe).map((note) => `// ${note}\n`);
  return `${notes.join('')}${'scene' in recipe ? playing(recipe.scene, recipe.agent) : calling(recipe)}\n`;
}
