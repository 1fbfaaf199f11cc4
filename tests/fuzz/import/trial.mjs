import { deepStrictEqual, ok } from 'node:assert';
import { damaged } from './damage.mjs';
import { formats } from './levels.mjs';

const damagedCopies = 8;

function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((((state ^ (state >>> 13)) >>> 0) / 2 ** 32) * count);
  };
  return { below, pick: (items) => items[below(items.length)] };
}

function someOptions({ names }, { pick }) {
  const role = () => pick(['wall', 'wall', 'floor', 'door', 'ignored', 'marked', 3, 0.25]);
  const one = () =>
    pick([
      {},
      {},
      { roles: { [pick(names)]: role() } },
      { starts: [pick(names)], goal: pick(names) },
      pick([{ layers: [pick(names)] }, { walls: [pick(names)] }]),
      pick([
        { subdivide: 2 },
        { cellSize: 3, keepLines: true },
        { mesh: true },
        { shapes: true, roles: { [pick(names)]: 'wall' } },
      ]),
    ]);
  return { ...one(), ...one() };
}

function checkUsable(engine, { map, agents, doors, shapes, objects, cellSize, origin, notes }) {
  ok(
    [...cellSize, ...origin, ...objects.flatMap(({ at }) => at)].every(Number.isFinite),
    'a number is not finite',
  );
  const cells = map.rows.join('');
  ok(shapes || cells.includes('#') || notes.includes('The map has no walls.'), 'no walls, and no note');
  ok(/[^#]/.test(cells) || notes.includes('The map has no floor.'), 'no floor, and no note');
  // This validates the scene without playing it.
  engine.variants({ format: 1, map, agents, doors, shapes });
}

/**
 * One seeded level must give its own rows, and damaged copies of it a usable map or a clear refusal.
 * Throws otherwise. Returns how many inputs were tried, and how many of them were read.
 */
export async function trial(engine, format, seed) {
  const random = seeded(seed);
  const level = formats[format](random);
  const whole = await engine.importMap(level.content, level.options);
  deepStrictEqual(whole.map.rows, level.rows);
  checkUsable(engine, whole);

  let read = 1;
  for (let copy = 0; copy < damagedCopies; copy++) {
    const all = { main: level.content, ...level.options?.files };
    for (let changes = random.below(4); changes > 0; changes--) {
      const name = random.pick(['main', ...Object.keys(all)]);
      all[name] = damaged(all[name], random);
    }
    const { main, ...files } = all;
    const options = { ...level.options, files, ...someOptions(level, random) };
    const result = await engine.importMap(main, options).catch((error) => {
      if (error.name !== 'HeadoffError' || error.code === 'internal') throw error;
    });
    if (result) checkUsable(engine, result);
    read += Number(result !== undefined);
  }
  return { tried: 1 + damagedCopies, read };
}
