import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { HeadoffError } from '../../../wasm/index';
import { png, tmx } from './samples';
import { engine } from './support';

const cells = deflateSync(new Uint32Array(12).fill(1)).toString('base64');
const shape = '<object x="3" y="4" rotation="20"><polygon points="0,0 30,5 9,40"/></object>';
const objects = [{ gid: 1, x: 8, y: 8, width: 9, height: 9 }, { polyline: [{ x: 1, y: 2 }] }];
const intGrid = {
  __identifier: 'g',
  __type: 'IntGrid',
  __cWid: 2,
  __cHei: 1,
  __gridSize: 8,
  intGridCsv: [0, 1],
};

const samples = {
  tmx: tmx(`<tileset firstgid="1" tilewidth="32"><tile id="0"><objectgroup>${shape}</objectgroup></tile></tileset>
    <layer width="4" height="3"><data encoding="base64" compression="zlib">${cells}</data></layer>
    <group name="walls" offsetx="4"><objectgroup>${shape}</objectgroup></group>`),
  tmj: JSON.stringify({
    infinite: true,
    width: 2,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    tilesets: [{ firstgid: 1, tiles: [{ id: 0, properties: [{ name: 'solid', value: true }] }] }],
    layers: [
      { type: 'tilelayer', chunks: [{ x: -2, y: 0, width: 2, height: 1, data: [1, 2] }] },
      { type: 'objectgroup', name: 'walls', objects },
    ],
  }),
  ldtk: JSON.stringify({ jsonVersion: '1', levels: [{ identifier: 'a', layerInstances: [intGrid] }] }),
  csv: '0,1,0\n1,"0",0\n',
  art: '+-+\n| |\n+ +\n',
  json: '{"grid": [[0, 1], [1, 0]]}',
  scen: 'version 1\n0 a 2 1 0 0 1 0 1\n',
  png: png({ width: 2, height: 1 }, [[0, 255]]),
};
const files = { 'a.map': 'type octile\nheight 1\nwidth 2\nmap\n..\n' };
const insertions = [
  '',
  '',
  '-',
  '0',
  '9',
  '.5',
  'e9',
  '"',
  ',',
  '\n',
  ' ',
  'null',
  '[]',
  '{}',
  '<a>',
  '\xff',
];

test.each(Object.entries(samples))('a damaged %s gives a usable map or a HeadoffError', async (_, sample) => {
  let state = 1;
  const below = (bound) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  const whole = Buffer.from(sample).toString('latin1');
  for (let round = 0; round < 200; round++) {
    const at = below(whole.length);
    const text = whole.slice(0, at) + insertions[below(insertions.length)] + whole.slice(at + below(4));
    const result = await engine.importMap(Buffer.from(text, 'latin1'), { files }).catch((error) => error);
    if (result instanceof Error) expect(result, `${text}\n${result.stack}`).toBeInstanceOf(HeadoffError);
    else engine.grid(result.map).dispose();
  }
});
