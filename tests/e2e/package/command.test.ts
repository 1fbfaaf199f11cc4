import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { XMLValidator } from 'fast-xml-parser';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { load } from '../../../wasm/index';
import { readExample, root } from '../../wasm/support/files';
import { scratchFolder, startServing } from './support';

const command = join(root, 'dist/package/cli.js');
const engine = await load();
const chase = readExample('head-off');

const folder = scratchFolder({
  'chase.json': `\uFEFF${JSON.stringify(chase)}`,
  'room.txt': '..#..\n..#..\n.....\n',
  'levels/cave.tmx': `<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="../sets/rock.tsx"/>
    <layer name="rock" width="3" height="1"><data encoding="csv">2,1,2</data></layer></map>`,
  'sets/rock.tsx': '<tileset><tile id="0" type="solid"/></tileset>',
  'robot/lab.yaml': 'image: lab.pgm\nresolution: 0.1\nnegate: 1\n',
  'robot/lab.pgm': 'P2 2 1 255 0 255',
  'broken.json': '{"format": 1, "map": {"rows": ["..", "."]}}',
});

function headoff(line, input = '') {
  return spawnSync(command, line.split(' '), { cwd: folder, input, encoding: 'utf8', maxBuffer: 2 ** 26 });
}
const jsonFrom = (line, input = '') => JSON.parse(headoff(`${line} --json`, input).stdout);

test('--help names every command', () => {
  const { status, stdout } = headoff('--help');
  expect(status).toBe(0);
  for (const name of ['serve', 'run', 'path', 'trials', 'convert', 'draw', 'link'])
    expect(stdout).toContain(`\n  ${name} `);
});

test('run and trials play a scene with a script', () => {
  const scene = JSON.stringify(readExample('own-steering'));
  expect(jsonFrom('run -', scene).agents.rover.outcome).toBe('arrived');
  expect(headoff('trials - --seeds 2', scene)).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('script'),
  });
});

test('draw writes one moment as SVG, with the notes of that moment', () => {
  const notes = [{ until: 2 }, { from: 2, until: 20 }, { from: 20 }].map((span, index) => ({
    text: `<Note ${index}>`,
    at: [9, 9],
    ...span,
  }));
  const scene = JSON.stringify({ ...chase, notes });
  const wordsIn = (svg) => [...svg.matchAll(/>([^<>]+)<\/text>/g)].map(([, words]) => words);
  expect(jsonFrom('draw - out.svg --at 2.5', scene)).toMatchObject({ output: 'out.svg', time: 2.5 });
  const svg = readFileSync(join(folder, 'out.svg'), 'utf8');
  expect(XMLValidator.validate(svg)).toBe(true);
  expect(wordsIn(svg)).toEqual(expect.arrayContaining(['&lt;Note 1&gt;', 'thief', 'interceptor']));
  expect(svg).not.toMatch(/Note [02]|NaN|undefined/);
  // The run ends long before.
  expect(headoff('draw - --at 30 --theme dark', scene).stdout).toMatch(/#15171c.*Note 2/s);
});

test.each([
  ['chase.json chase.json', /must end in \.svg/],
  ['chase.json --at -1', /at must be/],
  ['chase.json --overlays paths', /The overlays are .*\bpath, /],
])('draw %s is refused', (line, message) => {
  expect(headoff(`draw ${line}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test("run gives the engine's own report, and a summary of it", () => {
  const report = engine.run(chase);
  expect(jsonFrom('run chase.json')).toEqual(report);
  expect(jsonFrom('run - --until 1.01', JSON.stringify(chase))).toEqual(engine.run(chase, { until: 1.01 }));
  const { stdout } = headoff('run chase.json --events');
  expect(stdout).toContain(report.events[0].why);
  expect(stdout).toContain(`hash ${report.hash}`);
});

test('path finds and draws a path, and exits with 1 when there is none', () => {
  expect(jsonFrom('path room.txt 0,0 4,0 --moves 4')).toMatchObject({ status: 'found', cost: 8 });
  expect(headoff('path - 0,0 2,0 --abilities jump=2 --draw', '._.').stdout).toMatch(/cost 2,.*\*\*\*/s);
  expect(headoff('path levels/cave.tmx 0,0 2,0')).toMatchObject({
    status: 1,
    stdout: 'No path: the goal cannot be reached.\n',
  });
});

test('trials can be split by seed, and their CSV keeps a formula as text', () => {
  const scene = JSON.stringify({
    format: 1,
    map: { rows: Array(6).fill('........') },
    agents: [
      { id: '=1+1', at: [0, 0], task: { type: 'route', through: [[7, 0]] } },
      { id: 'guard', at: [0, 5], task: { type: 'chase', target: '=1+1' } },
    ],
    compare: { agents: ['guard'], setting: 'task.target', values: ['=1+1'] },
  });
  const rowsFor = (seeds) =>
    headoff(`trials - --csv --seeds ${seeds}`, scene).stdout.trim().split('\n').slice(1);
  const rows = rowsFor('1-4');
  expect(rows).toHaveLength(4);
  expect(rowsFor('3-4')).toEqual(rows.slice(2));
  expect(rows[0]).toMatch(/^1,"'=1\+1",/);
  expect(headoff('trials chase.json --seeds 1').stdout).toMatch(/^variant +success.*\nearliest /s);
});

test('convert finds tilesets beside the map, and writes what the name says', () => {
  expect(headoff('convert levels/cave.tmx cave.map').stderr).toContain('"rock"');
  expect(readFileSync(join(folder, 'cave.map'), 'utf8')).toBe('type octile\nheight 1\nwidth 3\nmap\n.@.\n');
  expect(JSON.parse(headoff('convert cave.map').stdout)).toEqual({
    format: 1,
    title: 'cave',
    map: { rows: ['.#.'] },
  });
  expect(headoff('convert - --to ascii --wall 2 --wall 3', '1;2;3').stdout).toBe('.##\n');
});

test('convert takes roles and starts, finds the other half of a ROS map, and writes a mesh', () => {
  const { scene } = jsonFrom('convert - --role ==door --role ~=2.5 --start start --goal goal', 'S=~G');
  expect(scene).toMatchObject({
    map: { rows: ['..a.'] },
    doors: [{ at: [1, 0] }],
    agents: [{ task: { to: [3, 0] } }],
  });
  for (const name of ['lab.yaml', 'lab.pgm'])
    expect(jsonFrom(`convert robot/${name} --to ascii`).text).toBe('.#\n');
  const mesh = engine.mesh(jsonFrom('convert room.txt --to mesh').mesh);
  expect(mesh.findPath([1, 1], [3, 1]).cost).toBeCloseTo(1 + Math.SQRT2);
  mesh.dispose();
});

test.each([
  ['chase.json ./chase.json --to ascii', 'chase.json'],
  ['levels/cave.tmx sets/rock.tsx --to map', 'sets/rock.tsx'],
  ['room.txt room.txt', 'room.txt'],
])('convert %s leaves its input alone', (line, name) => {
  const before = readFileSync(join(folder, name));
  expect(jsonFrom(`convert ${line}`).error).toMatchObject({ code: 'invalid', field: 'output' });
  expect(readFileSync(join(folder, name))).toEqual(before);
});

describe.skipIf(!existsSync('/dev/full'))('on a full disk', () => {
  const inShell = (line) => spawnSync('sh', ['-c', line, command], { cwd: folder, encoding: 'utf8' });

  test.each(['path room.txt 0,0 4,0 > /dev/full', 'convert room.txt /dev/full --to map'])(
    '%s exits with 2',
    (line) => {
      const { status, stderr } = inShell(`"$0" ${line}`);
      expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: The disk is full.*\n$/)]);
    },
  );

  test('an earlier output stays whole', () => {
    const { stdout } = inShell(
      'echo kept > out.json; trap "" XFSZ; ulimit -f 0; "$0" convert room.txt out.json --json',
    );
    expect(JSON.parse(stdout).error.code).toBe('system');
    expect(inShell('cat out.json*').stdout).toBe('kept\n');
  });
});

test('link and convert undo each other', () => {
  const { link } = jsonFrom('link chase.json --base https://example.org/play/');
  expect(link).toMatch(/^https:\/\/example\.org\/play\/#/);
  expect(jsonFrom(`convert ${link}`).scene).toEqual(chase);
});

test.each([
  ['rnu chase.json', /Did you mean run/],
  ['path room.txt 0,0 four', /x,y/],
  ['path room.txt 0,0 9,9', /to\b/],
  ['run missing.json', /no such file or folder: missing\.json/],
  ['run broken.json', /map\.rows\[1\]/],
  ['convert room.txt room.png', /\.json, \.map or \.txt/],
  ['convert levels/cave.tmx --layer walls', /Choose from "rock"/],
])('headoff %s exits with 2 and says why', (line, message) => {
  const { status, stdout, stderr } = headoff(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('with --json, an error is JSON too', () => {
  expect(jsonFrom('run broken.json').error).toMatchObject({ code: 'invalid', field: 'map.rows[1]' });
});

describe('serve', () => {
  let server = { url: '', stop: () => false };
  beforeAll(async () => {
    server = await startServing(command);
  });
  afterAll(() => void server.stop());

  /** Unlike fetch, this sends the path as it is written. */
  async function answerTo(path) {
    const [response] = await once(get(server.url, { path }), 'response');
    response.resume();
    return `${response.statusCode} ${response.headers['content-type']}`;
  }

  test('serves the site on loopback', async () => {
    expect(new URL(server.url).hostname).toBe('127.0.0.1');
    expect(await answerTo('/')).toMatch(/^200 text\/html/);
    expect(await answerTo('/embed/headoff.wasm')).toBe('200 application/wasm');
  });

  test.each([
    '/../package/cli.js',
    '/../../package.json',
    '/embed/../../package/cli.js',
    '/%2e%2e/package/cli.js',
    '/..%2fpackage%2fcli.js',
    '/..\\package\\cli.js',
    `/${command}`,
    '/%00',
    '/%',
    '/constructor',
  ])('serves nothing for %s', async (path) => {
    expect(await answerTo(path)).toMatch(/^404/);
  });

  test.each([
    ['bytes=5-2', 416],
    ['bytes=99999999-', 416],
    ['bytes=2-5', 206],
    ['pages=one', 200],
  ])('answers the range %s with %i, and lives', async (range, status) => {
    expect((await fetch(server.url, { headers: { range } })).status).toBe(status);
    expect(await answerTo('/learn/chasing')).toMatch(/^200 text\/html/);
  });

  test('says when its port is taken', () => {
    const { status, stderr } = headoff(`serve --port ${new URL(server.url).port}`);
    expect(status).toBe(2);
    expect(stderr).toContain('--port');
  });
});
