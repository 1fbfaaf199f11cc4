import { crc32, deflateSync } from 'node:zlib';

export function tmx(body, attributes = 'width="4" height="3"') {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" ${attributes} tilewidth="16" tileheight="16">
${body}
</map>
`;
}

export function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A PNG put together by hand from unfiltered rows of bytes. */
export function png({ width, height, depth = 8, colourType = 0, interlaced = 0, chunks = [] }, rows) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, interlaced]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const pixels = Buffer.concat(rows.flatMap((row) => [Buffer.alloc(1), Buffer.from(row)]));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', header),
    ...chunks,
    pngChunk('IDAT', deflateSync(pixels)),
    pngChunk('IEND', []),
  ]);
}

/** A Tiled tile layer, from rows of tile numbers such as "110/002". */
export function tileLayer(name, rows, attributes = '') {
  const cells = rows.split('/');
  const size = `width="${cells[0].length}" height="${cells.length}"`;
  return `<layer name="${name}" ${size} ${attributes}><data encoding="csv">${[...cells.join('')]}</data></layer>`;
}

export const objectLayer = (name, objects) => `<objectgroup name="${name}">${objects}</objectgroup>`;

export const tileset = (inner, attributes = 'tilewidth="16" tileheight="16"') =>
  `<tileset firstgid="1" ${attributes}>${inner}</tileset>`;

/** A tile of a tileset, with a rectangle as its collision shape. */
export const shapedTile = (id, [x, y, width, height], attributes = '') =>
  `<tile id="${id}" ${attributes}><objectgroup><object x="${x}" y="${y}" width="${width}" height="${height}"/></objectgroup></tile>`;

/** A binary PGM, from rows of greys. */
export const pgm = (rows) =>
  Buffer.concat([
    Buffer.from(`P5\n# CREATOR: a test\n${rows[0].length} ${rows.length}\n255\n`),
    Buffer.from(rows.flat()),
  ]);
