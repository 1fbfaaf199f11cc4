// Turns one level's layers into a map.
import { counted } from '../../engine/counted';
import { HeadoffError } from '../../engine/error';
import type { Point } from '../../engine/scene-types';
import { Cells } from '../cells';
import { type Fields, text } from '../json';
import { describeRoles, Roles, withRole } from '../roles';
import type { Draft, Part, Question } from '../source';
import type { ImportOptions } from '../types';
import { named, noteAbsent, notInFile, quote, quoteAll, sameName, unsupported } from '../words';
import { artOf } from './art';
import { judge, type Verdict, wallLayers } from './evidence';
import { entitiesOf, type Layer, readLayers, type Value } from './layers';

interface Decision extends Verdict {
  layer: Layer;
  value: Value;
  /** Such as "Collisions/ladder". */
  path: string;
}

const namesOf = (some: { name: string }[]) => some.map(({ name }) => name);
const isCalled = ({ name, aliases }: Value, wanted: string) =>
  [name, ...aliases].some((own) => sameName(own, wanted));

function chooseLayers(layers: Layer[], wanted: string[] | undefined): Layer[] {
  if (!wanted) return wallLayers(layers);
  const unknown = wanted.find((name) => !layers.some((layer) => sameName(layer.name, name)));
  if (unknown !== undefined) throw notInFile('layers', 'layer', unknown, namesOf(layers));
  return layers.filter((layer) => wanted.some((name) => sameName(layer.name, name)));
}

function decide(layers: Layer[], chosen: Layer[], options: ImportOptions): Decision[] {
  const roles = new Roles(options);
  const walls = options.walls?.map(String);
  function verdictOn(layer: Layer, value: Value): Verdict {
    const names = [value.name, ...value.aliases];
    const role = roles.of(...names.map((name) => `${layer.name}/${name}`), ...names, layer.name);
    if (role !== undefined && role !== 'marked') return { role };
    if (role === undefined && !chosen.includes(layer)) return { role: 'ignored' };
    if (walls) return { role: walls.some((wall) => isCalled(value, wall)) ? 'wall' : 'ignored' };
    const verdict = judge(layer, value, options.layers !== undefined);
    return role === 'marked' ? { role: verdict.role } : verdict;
  }
  const decisions = layers.flatMap((layer) =>
    layer.values.map((value) => ({
      layer,
      value,
      path: `${layer.name}/${value.name}`,
      ...verdictOn(layer, value),
    })),
  );
  roles.of(...namesOf(layers));
  roles.checkAllMatched(
    'layer or value',
    decisions.map(({ path }) => path),
  );
  return decisions;
}

function paint(grid: Layer, origin: Point, layers: Layer[], decisions: Decision[]): Cells {
  const cells = new Cells(...grid.size);
  const edge = (pixels: number, axis: 0 | 1) => Math.round((pixels - origin[axis]) / grid.cellSize);
  const paints = new Map(
    decisions
      .filter(({ role }) => role !== 'ignored')
      .map(({ value, role }) => [value, cells.paintFor(role)]),
  );
  for (const layer of layers.filter(({ values }) => values.some((value) => paints.has(value)))) {
    layer.eachBox((value, [x, y, width, height]) => {
      const colour = paints.get(value);
      if (colour === undefined) return;
      // A box smaller than a cell takes the one that holds its middle.
      const span = (from: number, length: number, axis: 0 | 1) => {
        const first = edge(from + Math.min(0, length - grid.cellSize) / 2, axis);
        return [first, Math.max(edge(from + length, axis), first + 1)];
      };
      const [[left, right], [top, bottom]] = [span(x, width, 0), span(y, height, 1)];
      cells.setBox(left, top, right, bottom, colour);
    });
  }
  return cells;
}

function askAboutValues(decisions: Decision[]): Question | undefined {
  const doubtful = decisions.filter(({ isDoubtful }) => isDoubtful);
  if (doubtful.length === 0) return undefined;
  const { layer } = doubtful[0];
  const own = decisions.filter((one) => one.layer === layer);
  const proposed = own.filter(({ role }) => role === 'wall');
  const labelOf = (some: Decision[]) => {
    const cells = counted(
      some.reduce((sum, { value }) => sum + value.count, 0),
      layer.kind,
    );
    return some.length > 0 ? `${quoteAll(some.map(({ value }) => value.name))} (${cells})` : 'None of them';
  };
  const answer = (some: Decision[]) => ({
    label: labelOf(some),
    options: {
      roles: Object.fromEntries(
        own.map((one) => [one.path, some.includes(one) ? 'wall' : 'ignored'] as const),
      ),
    },
  });
  const values = own.slice(0, 12).map((one) => labelOf([one]));
  const message = `No value of the layer ${quote(layer.name)} is named as a wall. Say which of ${values.join(', ')} are walls.`;
  return {
    error: new HeadoffError('ambiguous', 'walls', message),
    answers: (proposed.length === own.length ? [own] : [proposed, own]).map(answer),
  };
}

function askAboutLayers(layers: Layer[]): Question {
  const message = `Nothing in the level is named as a wall. Say which of the layers ${quoteAll(namesOf(layers))} are walls.`;
  const answers = [{ label: 'None of them', options: withRole('ignored', namesOf(layers)) }];
  return { error: new HeadoffError('ambiguous', 'layers', message), answers };
}

function notesOn(instances: Fields[], decisions: Decision[], { walls = [] }: ImportOptions): string[] {
  const used = decisions.filter(({ role }) => role !== 'ignored');
  const usedLayers = [...new Set(used.map(({ layer }) => layer))];
  const notes = usedLayers.flatMap((layer) => {
    const names = used
      .filter((one) => one.layer === layer && one.role === 'wall')
      .map(({ value }) => value.name);
    return names.length > 0
      ? [`Walls are the ${named('value', names)} of the layer ${quote(layer.name)}.`]
      : [];
  });
  const floors = decisions
    .filter(({ layer, role }) => role === 'ignored' && layer.kind === 'cell' && usedLayers.includes(layer))
    .map(({ value }) => value.name);
  if (floors.length > 0) notes.push(`Read the ${named('value', floors)} as floor.`);
  const others = used.filter(({ role }) => role !== 'wall');
  notes.push(...describeRoles(others.map(({ value, role }) => ({ name: value.name, role }))));
  const ignored = instances
    .map((layer) => text(layer.__identifier))
    .filter((name) => !namesOf(usedLayers).includes(name));
  if (ignored.length > 0) notes.push(`Ignored the ${named('layer', ignored)}.`);
  const absent = walls.map(String).filter((wall) => !decisions.some(({ value }) => isCalled(value, wall)));
  return [...notes, ...noteAbsent(absent)];
}

/** A remainder of the grid's offset moves the origin, so that entities keep their places among its cells. */
const originOf = ({ offset, cellSize }: Layer) =>
  offset.map((pixels) => pixels - cellSize * Math.round(pixels / cellSize)) as Point;

export function readLevel(instances: Fields[], root: Fields, options: ImportOptions): Draft {
  const layers = readLayers(instances, root);
  const drawn = layers.filter(({ kind }) => kind !== 'object');
  if (layers.length === 0)
    throw unsupported('The level has no IntGrid layer, which is where LDtk keeps walls, and no tiles.');
  const chosen = chooseLayers(layers, options.layers);
  const decisions = decide(layers, chosen, options);

  const used = layers.filter(
    (layer) =>
      chosen.includes(layer) || decisions.some((one) => one.layer === layer && one.role !== 'ignored'),
  );
  const grids = layers.filter(({ kind }) => kind === 'cell');
  const candidates =
    [used.filter((layer) => drawn.includes(layer)), grids, layers].find((some) => some.length > 0) ?? layers;
  const grid = candidates.reduce((finest, layer) => (layer.cellSize <= finest.cellSize ? layer : finest));
  const origin = originOf(grid);

  const wallKinds = new Set(decisions.filter(({ role }) => role === 'wall').map(({ path }) => path));
  const objects = entitiesOf(instances).map((entity) => ({
    ...entity,
    at: entity.at.map((pixels, axis) => (pixels - origin[axis]) / grid.cellSize - 0.5) as Point,
    isWall: wallKinds.has(`${entity.layer}/${entity.type}`),
  }));
  const order = ['cell', 'tile', 'object'];
  const parts = decisions
    .toSorted((a, b) => order.indexOf(a.layer.kind) - order.indexOf(b.layer.kind))
    .map(
      ({ path, layer, value, role }): Part => ({
        name: path,
        label: value.name === 'untagged' && layer.values.length === 1 ? layer.name : undefined,
        detail: counted(value.count, layer.kind),
        role,
      }),
    );
  const isSilent = chosen.length === 0 && !options.layers && new Roles(options).isEmpty;
  return {
    ...paint(grid, origin, layers, decisions).finish(),
    notes: notesOn(instances, decisions, options),
    cellSize: [grid.cellSize, grid.cellSize],
    origin,
    objects,
    choices: { parts },
    question: isSilent
      ? askAboutLayers((grids.length > 0 ? grids : layers).toReversed())
      : askAboutValues(decisions),
    art: artOf(instances, root, origin, grid.cellSize),
  };
}
