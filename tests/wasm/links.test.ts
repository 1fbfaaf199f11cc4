import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { HeadoffError, load } from '../../wasm/index';
import { exampleNames, readExample } from './support/files';
import { seededRandom } from './support/random';

const engine = await load();

const chase = [
  {
    id: 'thief',
    at: [1, 1],
    speed: 3,
    task: {
      type: 'route',
      through: [
        [60, 3],
        [58, 60],
        [4, 50],
      ],
      then: 'loop',
    },
  },
  { id: 'guard', at: [40, 40], speed: 2.5, task: { type: 'chase', target: 'thief', method: 'sight' } },
];

/** Freehand strokes, as the cells under each pointer move. */
function strokes(count, length) {
  const below = seededRandom(3);
  const clamp = (value) => Math.min(63, Math.max(0, Math.round(value)));
  return Array.from({ length: count }, () => {
    let [x, y, heading] = [below(64), below(64), below(628) / 100];
    return Array.from({ length }, () => {
      heading += (below(41) - 20) / 100;
      [x, y] = [x + Math.cos(heading), y + Math.sin(heading)];
      return [clamp(x), clamp(y)];
    });
  }).flat();
}

const rowsOf = (tileAt) =>
  Array.from({ length: 64 }, (_, y) => Array.from({ length: 64 }, (_, x) => tileAt(x, y)).join(''));

function forged(payload) {
  const text = deflateSync(payload).toString('base64url');
  return `#s1=${text.length.toString(36)}.${text}`;
}

test.each(exampleNames)('%s survives a link', async (name) => {
  const scene = readExample(name);
  const link = await engine.toLink(scene);
  expect(link).toMatch(/^#[\w=.-]+$/);
  expect(await engine.fromLink(`https://example.org/headoff/${link}`)).toMatchObject(scene);
});

test('random maps, legends and inputs survive a link', async () => {
  const below = seededRandom(11);
  for (let round = 0; round < 60; round++) {
    const [width, height] = [1 + below(round < 20 ? 3 : 40), 1 + below(20)];
    const tiles = '.#19<_o~ '.slice(0, 1 + below(9));
    const cell = () => [below(width), below(height)];
    const rows = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => tiles[below(tiles.length)]).join(''),
    );
    const inputs = Array.from({ length: below(12) }, () =>
      [
        { tick: below(5000), type: 'paint', tile: '#', cells: Array.from({ length: below(5) }, cell) },
        { tick: below(50), type: 'place', agent: 'é', at: cell() },
        { tick: below(50), type: 'steer', agent: 'é', direction: [below(3) - 1, 1] },
      ].at(below(3)),
    );
    const map = { rows, legend: { '~': { cost: 0.25 }, ' ': {} } };
    const scene = { format: 1, title: '🙂\n</script>', map, agents: [{ id: 'é', at: cell() }], inputs };
    expect(await engine.fromLink(await engine.toLink(scene))).toEqual(scene);
  }
});

test('a drawn 64×64 scene takes under 1,000 characters, also when drawn during the run', async () => {
  const cells = strokes(16, 40);
  const walls = new Set(cells.map(String));
  const drawn = {
    format: 1,
    title: 'My map',
    map: { rows: rowsOf((x, y) => (walls.has(`${x},${y}`) ? '#' : '.')) },
    agents: chase,
  };
  const inputs = cells.map((cell, index) => ({
    tick: 30 + index * 2 + (index % 3 === 0 ? 1 : 0),
    type: 'paint',
    tile: '#',
    cells: [cell],
  }));
  const recorded = { ...drawn, map: { rows: rowsOf(() => '.') }, inputs };
  const below = seededRandom(5);
  const noise = { ...drawn, map: { rows: rowsOf(() => (below(4) === 0 ? '#' : '.')) } };
  for (const scene of [drawn, recorded, noise])
    expect((await engine.toLink(scene)).length).toBeLessThan(1000);
});

test('a generated map costs only its edits', async () => {
  const map = engine.generateMap({ kind: 'maze', width: 201, height: 201, seed: 4 });
  map.rows[7] = '.'.repeat(201);
  const link = await engine.toLink({ format: 1, map });
  expect(link.length).toBeLessThan(300);
  expect((await engine.fromLink(link)).map).toEqual(map);
});

test('a link that was wrapped, escaped or followed by punctuation still opens', async () => {
  const scene = { format: 1, map: { rows: ['.#', '..'] } };
  const link = await engine.toLink(scene);
  for (const mangled of [
    `${link}.`,
    `(${link})`,
    link.slice(1),
    encodeURIComponent(link),
    link.replace(/.{20}/g, '$&\r\n'),
  ]) {
    expect(await engine.fromLink(mangled)).toEqual(scene);
  }
});

test('every cut and every changed character is noticed and named', async () => {
  const link = await engine.toLink({
    format: 1,
    map: { rows: rowsOf((x, y) => (x === y ? '#' : '.')) },
    agents: chase,
  });
  for (let length = 0; length < link.length; length++) {
    await expect(engine.fromLink(link.slice(0, length))).rejects.toThrow(/cut off/);
  }
  for (let at = link.indexOf('.') + 1; at < link.length - 1; at += 3) {
    const changed = link.slice(0, at) + (link[at] === 'A' ? 'z' : 'A') + link.slice(at + 1);
    await expect(engine.fromLink(changed)).rejects.toThrow(/damaged/);
  }
  await expect(engine.fromLink(link.replace('#s1', '#s2'))).rejects.toMatchObject({ code: 'unsupported' });
  await expect(engine.fromLink(7)).rejects.toBeInstanceOf(HeadoffError);
});

test('a small link cannot unpack past the limits', async () => {
  for (const payload of [Buffer.alloc(65 << 20), '[5000,5000,{"format":1,"map":{}}]\n']) {
    await expect(engine.fromLink(forged(payload))).rejects.toMatchObject({ code: 'limit' });
  }
});
