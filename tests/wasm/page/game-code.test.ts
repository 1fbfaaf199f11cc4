// The programs that "Use in my game" writes, run as a user would run them.
import { expect, test } from 'vitest';
import { loadEngine } from '../../../wasm/api/internal';
import * as game from '../../../wasm/game';
import { load } from '../../../wasm/index';
import { inJavaScript } from '../../../web/app/game-code/javascript';
import { recipeFor } from '../../../web/app/game-code/recipe';
import { exampleNames, readExample } from '../support/files';

const internals = await loadEngine({ scripts: true });
const engines = { headoff: await load({ scripts: true }), 'headoff/game': await game.load() };
const AsyncFunction = (async () => {}).constructor;

async function outputOf(scene, agent) {
  const code = inJavaScript(recipeFor(internals, scene, agent));
  const [line, entry] = code.match(/^import \{ load \} from '(.*)';$/m);
  const printed = [];
  await AsyncFunction(
    'load',
    'console',
    code.replace(line, ''),
  )(() => engines[entry], { log: (...parts) => printed.push(...parts) });
  return printed.join(' ');
}

const rows = ['.............', '.............', '##.#######.##', '.............', '.............'];
const thief = { id: 'thief', at: [0, 1], speed: 1.5, task: { type: 'route', through: [[12, 1]] } };
const chase = (settings) => ({ type: 'chase', target: 'thief', ...settings });

test.each([
  { type: 'go', to: [12, 0] },
  { type: 'go', to: [12, 0], algorithm: 'theta' },
  { type: 'go', to: [12, 0], algorithm: 'polyanya' },
  { type: 'go', to: [12, 0], steering: 'arrive', radius: 0.3 },
  { type: 'go', to: [12, 0], hideFrom: ['thief'], sightRange: 3 },
  { type: 'field', to: [12, 0] },
  { type: 'probe', to: [12, 0] },
  chase({}),
  chase({ reach: 2 }),
  chase({ steering: 'seek' }),
  chase({ method: 'sight' }),
  chase({ method: 'destination' }),
  chase({ method: 'position', leadSeconds: 0.2, algorithm: 'astar' }),
  chase({ method: 'closing-time' }),
  chase({ method: 'known-route' }),
  chase({ method: 'scheme', knowsMap: false }),
])('the program for %o takes about as long as the scene', async (task) => {
  const guard = { id: 'guard', at: [4, 4], speed: 3.5, task };
  const scene = { format: 1, map: { rows }, agents: [thief, guard] };
  const { time } = engines.headoff.run(scene).agents.guard;
  const [, seconds] = (await outputOf(scene, guard)).match(/^(?:Arrives|Catches it) after (.*) s$/);
  // A game's body need not pass through the centres of cells, which saves a little.
  expect(seconds / time, `${seconds} for ${time}`).toSatisfy((ratio) => ratio > 0.7 && ratio < 1.2);
});

test('the program for each kind of agent in the examples runs', async () => {
  const kinds = new Set();
  for (const scene of exampleNames.map(readExample)) {
    for (const agent of scene.agents ?? []) {
      const { to: _, through: __, target: ___, ...settings } = agent.task ?? {};
      const kind = JSON.stringify([settings, agent.abilities]);
      if (kinds.has(kind)) continue;
      kinds.add(kind);
      expect(await outputOf(scene, agent), `${scene.title}: ${agent.id}`).toMatch(
        / after [\d.]+ s$|^[a-z-]+ at [\d.,e-]+$/,
      );
    }
  }
  expect(kinds.size).toBeGreaterThan(20);
});

test("settings that are left out are named, and a user's text stays text", async () => {
  const id = `'); throw 1; //\n")`;
  const agent = { id, at: [0, 0], task: { type: 'wander' } };
  expect(await outputOf({ format: 1, title: id, map: { rows }, agents: [agent] }, agent)).toMatch(
    /^running at/,
  );
  const careful = { ...agent, task: { type: 'go', to: [1, 1], traffic: 'sipp' } };
  const code = inJavaScript(recipeFor(internals, { format: 1, map: { rows }, agents: [careful] }, careful));
  expect(code).toContain('left out: traffic.');
});

test('the program for a member of a fleet keeps the joint plan', async () => {
  const robot = (id, at, to) => ({ id, at, task: { type: 'go', to, traffic: 'joint' } });
  const agents = [robot('a', [0, 1], [4, 1]), robot('b', [4, 1], [0, 1])];
  const scene = { format: 1, map: { rows: ['##.##', '.....'] }, agents };
  expect(recipeFor(internals, scene, agents[0]).scene.agents).toEqual(agents);
  expect(await outputOf(scene, agents[0])).toBe('arrived at 4,1');
});
