// A level's layers, each as the values that it holds and the boxes that those cover.
import type { Point } from '../../engine/scene-types';
import { checkMapSize } from '../cells';
import { type Fields, fields, number, records, text } from '../json';
import { isWallName } from '../names';
import type { FoundObject } from '../source';
import { malformed, quote, unsupported } from '../words';

/** In the level's pixels. */
export type Box = [left: number, top: number, width: number, height: number];

/** An IntGrid value, the tiles that bear one tag, or the entities of one kind. */
export interface Value {
  name: string;
  /** What else it answers to: its number, its group, or its tags. */
  aliases: string[];
  count: number;
}

export interface Layer {
  name: string;
  kind: 'cell' | 'tile' | 'object';
  size: Point;
  cellSize: number;
  offset: Point;
  /** Those in use. */
  values: Value[];
  /** Whether the project was at hand to name the values. */
  isDefined: boolean;
  /** Whether it has a value that is named as a wall, if only in other levels. */
  namesWalls: boolean;
  eachBox(visit: (value: Value, box: Box) => void): void;
}

type Frame = Pick<Layer, 'name' | 'size' | 'cellSize' | 'offset'>;

const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const isNamedWall = ({ name, aliases }: Omit<Value, 'count'>) => [name, ...aliases].some(isWallName);

export function pairOf(owner: Fields, key: string): Point {
  const [x, y] = list(owner[key]);
  return [number({ [key]: x }, key, 0), number({ [key]: y }, key, 0)];
}

export const offsetOf = (layer: Fields): Point => [
  number(layer, '__pxTotalOffsetX', 0),
  number(layer, '__pxTotalOffsetY', 0),
];

export const tilesOf = (layer: Fields) => [...records(layer.autoLayerTiles), ...records(layer.gridTiles)];

export const tilesetOf = (layer: Fields, root: Fields): Fields =>
  records(fields(root.defs).tilesets).find(({ uid }) => uid === layer.__tilesetDefUid) ?? {};

function frameOf(layer: Fields): Frame {
  const size: Point = [number(layer, '__cWid'), number(layer, '__cHei')];
  const name = text(layer.__identifier);
  const cellSize = number(layer, '__gridSize');
  if (!(cellSize >= 1)) throw malformed(`The layer ${quote(name)} must have a grid size of at least 1.`);
  return { name, size, cellSize, offset: offsetOf(layer) };
}

function readIntGrid(layer: Fields, root: Fields): Layer {
  const cells = layer.intGridCsv;
  if (!Array.isArray(cells)) {
    const name = quote(text(layer.__identifier));
    throw unsupported(`The layer ${name} is from before LDtk 0.8. Save it again with a later LDtk.`);
  }
  const frame = frameOf(layer);
  const {
    size: [width, height],
    cellSize,
    offset,
  } = frame;
  checkMapSize(width, height);
  if (cells.length !== width * height || !cells.every(Number.isInteger)) {
    const expected = `one whole number for each of ${width} by ${height} cells`;
    throw malformed(`The layer ${quote(frame.name)} must hold ${expected}.`);
  }

  const definition = records(fields(root.defs).layers).find(({ uid }) => uid === layer.layerDefUid);
  const groups = new Map(
    records(definition?.intGridValuesGroups).map((one) => [one.uid, text(one.identifier)]),
  );
  const defined = new Map(
    // Before LDtk 0.9, a value had no number but its place in the list.
    records(definition?.intGridValues).map(({ value, identifier, groupUid }, at) => {
      const aliases = [text(value ?? at + 1), groups.get(groupUid) ?? ''].filter(Boolean);
      return [value ?? at + 1, { name: text(identifier) || aliases[0], aliases }];
    }),
  );
  const used = new Map<number, Value>();
  for (const cell of cells.filter(Boolean)) {
    const value = used.get(cell) ?? { name: String(cell), aliases: [], ...defined.get(cell), count: 0 };
    if (used.set(cell, value).size > 16_384)
      throw unsupported(`The layer ${quote(frame.name)} holds more than 16,384 different values.`);
    value.count++;
  }
  return {
    ...frame,
    kind: 'cell',
    values: [...used].sort(([a], [b]) => a - b).map(([, value]) => value),
    isDefined: definition !== undefined,
    namesWalls: [...defined.values()].some(isNamedWall),
    eachBox(visit) {
      cells.forEach((cell, at) => {
        const value = used.get(cell);
        if (!value) return;
        const [x, y] = [at % width, Math.floor(at / width)];
        visit(value, [offset[0] + x * cellSize, offset[1] + y * cellSize, cellSize, cellSize]);
      });
    },
  };
}

function layerOfBoxes(
  layer: Fields,
  kind: Layer['kind'],
  items: { name: string; aliases: string[]; box: Box }[],
): Layer {
  const values = new Map<string, Value>();
  const boxes = items.map(({ name, aliases, box }): [Value, Box] => {
    const value = values.get(name) ?? { name, aliases, count: 0 };
    values.set(name, value);
    value.count++;
    return [value, box];
  });
  return {
    ...frameOf(layer),
    kind,
    values: [...values.values()],
    isDefined: true,
    namesWalls: [...values.values()].some(isNamedWall),
    eachBox(visit) {
      for (const [value, box] of boxes) visit(value, box);
    },
  };
}

function readTiles(layer: Fields, root: Fields): Layer {
  const tileset = tilesetOf(layer, root);
  const tags = new Map<unknown, string[]>();
  for (const { enumValueId, tileIds } of records(tileset.enumTags)) {
    for (const id of list(tileIds)) tags.set(id, [...(tags.get(id) ?? []).slice(0, 15), text(enumValueId)]);
  }
  const [left, top] = offsetOf(layer);
  const side = number(layer, '__gridSize');
  const items = tilesOf(layer).map((tile) => {
    const aliases = tags.get(tile.t) ?? [];
    const [x, y] = pairOf(tile, 'px');
    return { name: aliases.join('+') || 'untagged', aliases, box: [left + x, top + y, side, side] as Box };
  });
  return layerOfBoxes(layer, 'tile', items);
}

function entityBox(entity: Fields, layer: Fields): Box {
  const [width, height] = ['width', 'height'].map((side) =>
    number(entity, side, number(layer, '__gridSize')),
  );
  const [[x, y], [pivotX, pivotY], [left, top]] = [
    pairOf(entity, 'px'),
    pairOf(entity, '__pivot'),
    offsetOf(layer),
  ];
  return [left + x - pivotX * width, top + y - pivotY * height, width, height];
}

function readEntities(layer: Fields): Layer {
  const items = records(layer.entityInstances).map((entity) => ({
    name: text(entity.__identifier),
    aliases: list(entity.__tags).map(text),
    box: entityBox(entity, layer),
  }));
  return layerOfBoxes(layer, 'object', items);
}

/** From the bottom up; LDtk lists them from the top. Empty layers of tiles or entities are left out. */
export function readLayers(instances: Fields[], root: Fields): Layer[] {
  return instances.toReversed().flatMap((layer) => {
    if (layer.__type === 'IntGrid') return readIntGrid(layer, root);
    if (records(layer.entityInstances).length > 0) return readEntities(layer);
    return tilesOf(layer).length > 0 ? readTiles(layer, root) : [];
  });
}

/** With their middles in the level's pixels. A field called "name" or "id" names an entity. */
export function entitiesOf(instances: Fields[]): FoundObject[] {
  return instances.flatMap((layer) =>
    records(layer.entityInstances).map((entity): FoundObject => {
      const [left, top, width, height] = entityBox(entity, layer);
      const type = text(entity.__identifier);
      const field = records(entity.fieldInstances).find((one) => /^(name|id)$/i.test(text(one.__identifier)));
      const at: Point = [left + width / 2, top + height / 2];
      return { name: text(field?.__value) || type, type, layer: text(layer.__identifier), at };
    }),
  );
}
