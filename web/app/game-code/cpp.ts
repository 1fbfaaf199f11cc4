// A recipe as a whole program, to be linked with headoff::core.
import type { Abilities, Point, TileMap } from '../../../wasm/engine/scene-types';
import { type Calls, type Method, notesOn, plansOnce, type Recipe, type Settings } from './recipe';

const enums: Record<string, string> = {
  algorithm: 'Algorithm',
  heuristic: 'Heuristic',
  mistake: 'Mistake',
  method: 'game::Method',
};

const braced = (value: unknown): string =>
  Array.isArray(value) ? `{${value.map(braced).join(', ')}}` : String(value);
const enumerator = (name: string) =>
  name === 'auto' ? 'automatic' : name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** Brackets stand only in JSON's strings, where an escape keeps them from ending the raw string. */
const rawJson = (value: unknown) => `R"(${JSON.stringify(value).replaceAll(')', '\\u0029')})"`;

function literal(key: string, value: unknown): string {
  if (key in enums) return `${enums[key]}::${enumerator(String(value))}`;
  if (key !== 'abilities') return braced(value);
  const { jump = -1, crawl = -1, fly = -1, squeeze = -1 } = value as Abilities;
  return `{${braced([jump, crawl, fly, squeeze])}}`;
}

function assignments(name: string, settings: Settings): string {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  const note = (key: string) => (key === 'abilities' ? '  // jump, crawl, fly, squeeze; -1 for none' : '');
  return given.map(([key, value]) => `\n  ${name}.${key} = ${literal(key, value)};${note(key)}`).join('');
}

function searchOptions({ seenFrom, sightRange = 8, ...settings }: Settings): string {
  const exposure = `
  for (const Cell eye : std::vector<Cell>${braced(seenFrom)}) {
    for (const Cell cell : game::visibleFrom(grid, eye, {${sightRange}})) options.exposed.push_back(cell);
  }`;
  return `SearchOptions options;${assignments('options', settings)}${seenFrom ? exposure : ''}`;
}

const following = (near: number) => `std::size_t next = 0;
  const auto wantedVelocity = [&](Vec at, double dt) {
    while (next + 1 < waypoints.size() && distance(at, waypoints[next]) < ${near}) ++next;
    return towards(at, waypoints.empty() ? at : waypoints[next], dt);
  };`;

const inEachFrame = `const auto wantedVelocity = [&](Vec at, double dt, double time) {
    const std::vector<Vec> waypoints = plan(at, time).waypoints;
    return towards(at, waypoints.size() > 1 ? waypoints[1] : at, dt);
  };`;

function chasing(method: Method & { kind: 'chase' }, near: number): string {
  const { route, knowsRoute, reach, tactics, search } = method;
  const once = `const std::vector<Vec> waypoints = plan(start, 0).waypoints;\n  ${following(near)}`;
  const points = route.map(([x, y, time]) => [[x, y], time]);
  const withRoute =
    '\n    for (const auto& [place, then] : route) chase.target.route.push_back({place, then - time});';
  return `const std::vector<game::RoutePoint> route${braced(points)};
  const auto targetAt = [&](double time) -> game::Target {
    for (std::size_t next = 1; next < route.size(); ++next) {
      const auto [a, b] = std::pair(route[next - 1], route[next]);
      if (b.time <= time) continue;
      const Vec velocity = (b.at - a.at) / (b.time - a.time);
      return {a.at + velocity * (time - a.time), velocity};
    }
    return {route.back().at};
  };

  game::GridQueries queries(grid);
  game::Tactics tactics;${assignments('tactics', tactics)}${assignments('tactics.search', search)}
  const auto plan = [&](Vec from, double time) {
    game::Chase chase{from, speed, ${reach}, targetAt(time)};${knowsRoute ? withRoute : ''}
    return queries.intercept(chase, tactics);
  };
  ${plansOnce(method) ? once : inEachFrame}`;
}

function thinking({ method, radius }: Calls): string {
  const near = radius === undefined ? 0.01 : 0.25;
  switch (method.kind) {
    case 'chase':
      return chasing(method, near);
    case 'path':
      return `${searchOptions(method.search)}
  const PathResult path = PathFinder(grid).find(nearestCell(start), nearestCell(goal), options);
  std::vector<Vec> waypoints;
  for (const Cell cell : path.waypoints) waypoints.push_back(cell.centre());
  ${following(near)}`;
    case 'mesh':
      return `game::NavMesh mesh = game::NavMesh::fromGrid(grid, ${method.clearance});
  const std::vector<Vec> waypoints = mesh.findPath(start, goal).waypoints;
  ${following(near)}`;
    case 'field':
      return `${searchOptions(method.search)}
  // One field serves any number of walkers.
  const game::Flow field = game::GridQueries(grid).flowField(std::vector{nearestCell(goal)}, infinity, options);
  const auto wantedVelocity = [&](Vec at, double dt) {
    const Cell cell = nearestCell(at);
    return towards(at, (cell + field.at(cell).step).centre(), dt);
  };`;
    case 'probe':
      return `game::RayProberSettings settings;
  settings.speed = speed;${assignments('settings', { ...(method.options.body as Settings), abilities: method.options.abilities })}
  game::RayProber prober(settings, [&](Vec from, Vec to, double /*height*/) {
    const auto hit = game::raycast(grid, from, to);
    return hit ? std::min(1.0, distance(from, hit->at) / distance(from, to)) : 1.0;
  });
  const auto wantedVelocity = [&](Vec at, double dt) { return prober.update(dt, at, goal).velocity; };`;
  }
}

function loop({ method, radius }: Calls): string {
  const isChase = method.kind === 'chase';
  const crowd = `// Give it all of your bodies, and they avoid each other.
  game::Avoider crowd({.radius = std::vector<double>{${radius}}, .maxSpeed = std::vector{speed}}, grid);\n  `;
  const avoiding = 'crowd.step(dt, {&at, 1}, {&velocity, 1}, {&wanted, 1}, {&velocity, 1});';
  return `${radius === undefined ? '' : crowd}Vec at = start;
  Vec velocity;
  double time = 0;
  const auto isDone = [&] { return ${isChase ? `distance(at, targetAt(time).at) <= ${method.reach} + 0.05` : 'distance(at, goal) < 0.1'}; };
  for (const double dt = 1.0 / 60; time < 120 && !isDone(); time += dt) {
    const Vec wanted = wantedVelocity(at, dt${isChase && !plansOnce(method) ? ', time' : ''});
    ${radius === undefined ? 'velocity = wanted;' : avoiding}
    at = at + velocity * dt;
  }
  std::printf("%s after %.1f s\\n", isDone() ? "${isChase ? 'Catches it' : 'Arrives'}" : "Gives up", time);`;
}

function level(map: TileMap): string {
  const { rows, legend, moves = 8, corners = 'never' } = map;
  if (legend || !rows) return `readMap(parseJson(${rawJson(map)}), 4096)`;
  const tiles = rows.map((row) => `\n              ${JSON.stringify(row)}`).join('');
  return `Grid(${rows[0].length}, ${rows.length},${tiles},\n              {${moves}, Corners::${corners}})`;
}

const vector = (name: string, point: Point) => `const Vec ${name}${braced(point)};`;

function calling(recipe: Calls): string {
  const { method } = recipe;
  return `constexpr double speed = ${recipe.speed};

Grid level();

Vec towards(Vec at, Vec point, double dt) { return unit(point - at) * std::min(speed, distance(at, point) / dt); }

int main() {
  const Grid grid = level();
  ${vector('start', recipe.start)}${'goal' in method ? `\n  ${vector('goal', method.goal)}` : ''}

  ${thinking(recipe)}

  ${loop(recipe)}
  return 0;
}

Grid level() {
  return ${level(recipe.map)};
}`;
}

function playing(scene: object, agent: string): string {
  return `const char* scene();

int main() {
  Simulation simulation(parseScene(scene()));
  for (int frame = 1; frame <= 600 && !simulation.finished(); ++frame) simulation.run(frame / 60.0);
  const std::string id = parseJson(${rawJson(agent)}).text();
  const Value agent = report(simulation)["agents"][id];
  const Vec at = agent["track"].items().back().point();
  std::printf("%s at (%g, %g)\\n", agent["outcome"].text().c_str(), at.x, at.y);
  return 0;
}

const char* scene() {
  return ${rawJson(scene)};
}`;
}

export function inCpp(recipe: Recipe): string {
  const notes = notesOn(recipe).map((note) => `// ${note}\n`);
  return `${notes.join('')}#include <algorithm>
#include <cstdio>
#include <headoff.hpp>

using namespace headoff;

${'scene' in recipe ? playing(recipe.scene, recipe.agent) : calling(recipe)}\n`;
}
