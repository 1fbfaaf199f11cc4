// Seeded levels in each format, saved in one of the ways that it allows, with the rows that they must give.
import { deflateSync } from 'node:zlib';

/** A walled room with some walls inside, and floor at 1, 1 and 2, 1 and 3, 1. */
function room({ below }) {
  const [width, height] = [5 + below(8), 3 + below(6)];
  const isEdge = (x, y) => x === 0 || y === 0 || x === width - 1 || y === height - 1;
  const isWall = (x, y) => isEdge(x, y) || ((y > 1 || x > 3) && below(4) === 0);
  const row = (y) => Array.from({ length: width }, (_, x) => (isWall(x, y) ? '#' : '.')).join('');
  return { width, height, rows: Array.from({ length: height }, (_, y) => row(y)) };
}

const cellsOf = (rows, value) => rows.map((row) => [...row].map((cell) => value(cell === '#')));

/** Puts characters on the floor that every room has. */
const withPieces = (rows, pieces) => rows.with(1, rows[1][0] + pieces + rows[1].slice(1 + pieces.length));

function saved(lines, { pick }) {
  const ending = pick(['\n', '\n', '\r\n', '\r', ' \n']);
  return pick(['', '', '\uFEFF', '\n']) + lines.join(ending) + pick([ending, '', ending + ending]);
}

function pacman(random) {
  const { rows } = room(random);
  const drawn = cellsOf(rows, (isWall) => (isWall ? '%' : random.pick([...' ..oG1']))).map((row) =>
    row.join(''),
  );
  const indent = random.pick(['', '', '    ']);
  const lines = withPieces(drawn, 'P').map((row) => indent + row);
  return {
    rows,
    content: saved([...random.pick([[], ['Medium maze']]), ...lines], random),
    names: ['%', '.', 'pacman', 'food'],
  };
}

function sokoban(random) {
  const { pick, below } = random;
  const levels = Array.from({ length: 1 + below(3) }, () => room(random).rows);
  const isPacked = below(3) === 0;
  const floor = pick(isPacked ? ['-', '_'] : [' ', '-', '_']);
  const pack = (row) => row.replace(/(.)\1+/g, (run, symbol) => run.length + symbol);
  const lines = levels.flatMap((rows, index) => {
    const drawn = withPieces(
      rows.map((row) => row.replaceAll('.', floor)),
      pick(['@$.', '+$*', '*@']),
    );
    const board = isPacked ? [drawn.map(pack).join('|')] : drawn;
    return pick([
      [`; ${index + 1}`, '', ...board, ''],
      [`Level ${index + 1}`, ...board, ''],
      [...board, `Title: T${index}`, 'Author: A', ''],
    ]);
  });
  const level = below(levels.length);
  return {
    rows: levels[level],
    content: saved(lines, random),
    options: { level },
    names: ['#', '$', 'player', 'goal', 'box'],
  };
}

function csv(random) {
  const { pick, below } = random;
  const { rows, width } = room(random);
  const isTiled = below(3) > 0;
  const tile = () => pick([0, 1, 7, below(900), -2147483645]);
  const cells = cellsOf(rows, (isWall) => (isTiled ? (isWall ? tile() : -1) : Number(isWall)));
  const separator = pick([',', ',', ';', '\t', ', ']);
  const numbered = [['', ...Array(width).keys()], ...cells.map((row, y) => [y, ...row])];
  const named = [Array.from({ length: width }, (_, x) => `V${x + 1}`), ...cells];
  const lines = pick([cells, cells, numbered, named]).map((row) => row.join(separator));
  const remarks = pick([[], [], ['# exported today'], ['// walls'], ['Ground floor']]);
  return { rows, content: saved([...remarks, ...lines], random), names: ['-1', '0', '1'] };
}

function netpbm(greys, { pick }) {
  const most = pick([255, 255, 65_535]);
  const kind = pick([2, 5, 5, 3, 6]);
  const samples = greys.flat().flatMap((grey) => Array(kind % 3 === 0 ? 3 : 1).fill((grey * most) / 255));
  const comment = pick(['', '# CREATOR: map_saver.cpp 0.050 m/pix\n']);
  const header = `P${kind}\n${comment}${greys[0].length} ${greys.length}\n${most}\n`;
  if (kind <= 3) return Buffer.from(header + samples.join(pick([' ', '\n', '\r\n'])));
  return Buffer.concat([
    Buffer.from(header),
    Buffer.from(samples.flatMap((value) => (most > 255 ? [value >> 8, value & 255] : value))),
  ]);
}

function ros(random) {
  const { pick, below } = random;
  const { rows } = room(random);
  const names = ['free', 'unknown', 'occupied'];
  if (below(4) === 0)
    return {
      rows,
      content: netpbm(
        cellsOf(rows, (isWall) => (isWall ? 0 : 255)),
        random,
      ),
      names,
    };
  const negate = below(2);
  const greys = cellsOf(rows, (isWall) => (isWall ? pick([0, 205, 128]) : 254));
  const picture = netpbm(negate ? greys.map((row) => row.map((grey) => 255 - grey)) : greys, random);
  const lines = [
    `image: ${pick(['map.pgm', './map.pgm', '"/home/robot/maps/map.pgm"'])}`,
    'resolution: 0.050000',
    ...pick([['origin: [-10.0, -10.0, 0.0]'], ['origin:', '- -10', '- -10', '- 0']]),
    `negate: ${pick([negate, Boolean(negate)])}`,
    'occupied_thresh: 0.65',
    `free_thresh: ${negate ? 0.196 : pick([0.196, 0.25])} # as saved`,
    ...pick([[], ['mode: trinary']]),
  ];
  const yaml = saved(lines, random);
  const [content, files] = pick([
    [yaml, { 'map.pgm': picture }],
    [picture, { 'map.yaml': yaml }],
  ]);
  return { rows, content, options: { files }, names };
}

const attributes = (fields) =>
  Object.entries(fields)
    .filter(([, value]) => typeof value !== 'object' && value !== undefined)
    .map(([key, value]) => ` ${key}="${value}"`)
    .join('');

function objectXml({ polygon, polyline, ellipse, point, ...fields }) {
  const points = (polygon ?? polyline)?.map(({ x, y }) => `${x},${y}`).join(' ');
  const shape = points
    ? `<${polygon ? 'polygon' : 'polyline'} points="${points}"/>`
    : ellipse
      ? '<ellipse/>'
      : point
        ? '<point/>'
        : '';
  return `<object${attributes(fields)}>${shape}</object>`;
}

function layerXml({ type, objects, layers, data, chunks, encoding = 'csv', compression, ...fields }) {
  if (objects) return `<objectgroup${attributes(fields)}>${objects.map(objectXml).join('\n')}</objectgroup>`;
  if (layers) return `<group${attributes(fields)}>${layers.map(layerXml).join('\n')}</group>`;
  const content =
    chunks?.map(({ data: own, ...box }) => `<chunk${attributes(box)}>${own}</chunk>`).join('') ?? data;
  return `<layer${attributes(fields)}><data${attributes({ encoding, compression })}>${content}</data></layer>`;
}

function tilesetXml({ tiles = [], tileoffset, image, ...fields }) {
  const tileXml = ({ objectgroup, ...own }) =>
    `<tile${attributes(own)}>${objectgroup ? layerXml(objectgroup) : ''}</tile>`;
  const inner = image ? `<image source="${image}"/><tileoffset${attributes(tileoffset)}/>` : '';
  return `<tileset${attributes(fields)}>${inner}${tiles.map(tileXml).join('\n')}</tileset>`;
}

function tiled(random) {
  const { pick, below } = random;
  const { rows, width, height } = room(random);
  const orientation = pick(['orthogonal', 'isometric']);
  const [tilewidth, tileheight] = pick([
    [16, 16],
    [64, 32],
    [24, 24],
  ]);
  const unit = [orientation === 'isometric' ? tileheight : tilewidth, tileheight];
  const infinite = below(2);
  const [left, top] = infinite ? [below(9) - 4, below(9) - 4] : [0, 0];
  const box = (x, y) => ({
    x: (left + x) * unit[0],
    y: (top + y) * unit[1],
    width: unit[0],
    height: unit[1],
  });

  function tileLayer(name, gids) {
    const packed = deflateSync(new Uint32Array(gids)).toString('base64');
    const { data, ...coding } = pick([
      { data: gids },
      { data: packed, encoding: 'base64', compression: 'zlib' },
    ]);
    const content = infinite ? { chunks: [{ x: left, y: top, width, height, data }] } : { data };
    return { type: 'tilelayer', name, width, height, offsetx: 0, ...coding, ...content };
  }
  const flipped = (gid) => gid + pick([0, 0, 0x80000000, 0x40000000]);
  const boxes = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === '#' ? [box(x, y)] : [])));
  const walls = pick([
    () => tileLayer('Walls', cellsOf(rows, (isWall) => (isWall ? flipped(1) : 0)).flat()),
    () => tileLayer('Rock', cellsOf(rows, (isWall) => flipped(isWall ? 2 : 1)).flat()),
    () => ({ type: 'objectgroup', name: 'Collision', objects: boxes }),
  ])();
  const corners = [0, 1, 2].map(() => ({ x: below(60), y: below(60) }));
  const things = [
    { ...box(1, 1), name: 'hero', type: 'spawn', point: true },
    { ...box(2, 1), gid: flipped(3), rotation: below(360) },
    { ...box(2, 2), ...pick([{ polygon: corners }, { polyline: corners }, { ellipse: true }]), rotation: 0 },
    { ...box(3, 1), template: 'exit.tx' },
  ];
  const layers = [
    tileLayer('Lawn', Array(width * height).fill(1)),
    pick([walls, { type: 'group', name: 'Cave', offsety: 0, layers: [walls] }]),
    { type: 'objectgroup', name: 'Things', objects: things },
  ];
  const shape = { type: 'objectgroup', objects: [{ x: 2, y: 2, width: 9, height: 9 }] };
  const tileset = {
    tilewidth,
    tileheight,
    image: 'tiles.png',
    tileoffset: { x: 0, y: 0 },
    tilerendersize: pick(['tile', 'grid']),
    fillmode: pick(['stretch', 'preserve-aspect-fit']),
    objectalignment: pick(['unspecified', 'center', 'topleft']),
    tiles: [
      { id: 1, type: 'wall' },
      { id: 2, objectgroup: shape },
    ],
  };
  const files = {
    'exit.tx': '<template><tileset firstgid="1" source="set.tsx"/><object name="exit" gid="3"/></template>',
    'set.tsx': pick([tilesetXml(tileset), JSON.stringify(tileset)]),
  };
  const tilesets = [{ firstgid: 1, ...pick([tileset, { source: '../set.tsx' }]) }];
  const map = { orientation, width, height, tilewidth, tileheight, infinite };
  const xml = [`<map${attributes(map)}>`, ...tilesets.map(tilesetXml), ...layers.map(layerXml), '</map>'];
  const content = pick([saved(xml, random), JSON.stringify({ ...map, tilesets, layers })]);
  return {
    rows,
    content,
    options: { files },
    names: [walls.name, 'Things', 'Lawn', 'Lawn/1', '', 'spawn', 'exit'],
  };
}

function ldtk(random) {
  const { pick } = random;
  const { rows, width, height } = room(random);
  const frame = {
    __cWid: width,
    __cHei: height,
    __gridSize: pick([8, 16]),
    __pxTotalOffsetX: 0,
    __pxTotalOffsetY: 0,
  };
  const intGridCsv = cellsOf(rows, (isWall) => (isWall ? pick([1, 2]) : pick([0, 0, 3]))).flat();
  const hero = {
    __identifier: 'Player',
    __tags: ['actor'],
    px: [24, 32],
    __pivot: [0.5, 1],
    width: 16,
    height: 16,
  };
  const art = {
    __tilesetDefUid: 2,
    __tilesetRelPath: 'tiles.png',
    gridTiles: [{ px: [0, 0], src: [0, 0], f: 1, t: 4 }],
  };
  const layerInstances = [
    { ...frame, __identifier: 'Things', __type: 'Entities', entityInstances: [hero] },
    { ...frame, __identifier: 'Art', __type: 'Tiles', ...art },
    { ...frame, __identifier: 'Land', __type: 'IntGrid', layerDefUid: 1, intGridCsv },
  ];
  const intGridValues = ['dirt', 'stone', 'ladder'].map((identifier, at) => ({
    value: at + 1,
    identifier,
    groupUid: Number(at < 2),
  }));
  const defs = {
    layers: [{ uid: 1, intGridValues, intGridValuesGroups: [{ uid: 1, identifier: 'Solid' }] }],
    tilesets: [{ uid: 2, tileGridSize: 16, enumTags: [{ enumValueId: 'Mud', tileIds: [4] }] }],
  };
  const levels = [
    {
      identifier: 'One',
      ...pick([{ layerInstances }, { layerInstances: null, externalRelPath: 'game/One.ldtkl' }]),
    },
  ];
  const content = JSON.stringify({
    jsonVersion: '1.5.3',
    defs,
    ...pick([{ levels }, { worlds: [{ identifier: 'W', levels }] }]),
  });
  const files = { 'One.ldtkl': JSON.stringify({ layerInstances }) };
  return { rows, content, options: { files }, names: ['Land', 'Land/dirt', 'Art', 'Mud', 'Player'] };
}

/** A square face for each cell. It is walkable to its edges, and wide enough for cells of side 1. */
function mesh(random) {
  const rows = cellsOf(room(random).rows, (isWall) => (isWall ? '.' : '#')).map((row) =>
    row.join('').padEnd(32, '.'),
  );
  const version = random.pick([2, 3]);
  const vertices = [...rows, ''].flatMap((_, y) =>
    Array.from({ length: 33 }, (_, x) => `${x} ${y}${version === 2 ? ' 1 -1' : ''}`),
  );
  const faces = rows.flatMap((row, y) =>
    [...row].flatMap((cell, x) => {
      const corners = [0, 1, 34, 33].map((step) => 33 * y + x + step + version - 2).join(' ');
      if (version === 3) return `${Number(cell === '.')} 4 ${corners} 0 0 0 0`;
      return cell === '.' ? `4 ${corners} -1 -1 -1 -1` : [];
    }),
  );
  const lines = ['mesh', version, `${vertices.length} ${faces.length}`, ...vertices, ...faces];
  return { rows, content: saved(lines, random), names: ['#'] };
}

export const formats = { tiled, ros, sokoban, pacman, csv, ldtk, mesh };
