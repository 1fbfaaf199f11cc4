// Tiled maps, from their JSON or from XML in the same shape.
import type { Point } from '../../engine/scene-types';
import { apply } from '../affine';
import type { Fields } from '../json';
import { Roles } from '../roles';
import type { Draft, FoundObject, Question, Reader } from '../source';
import { answersTo } from '../starts';
import type { ImportOptions } from '../types';
import { artOf } from './art';
import { notesOn, partsOf } from './describe';
import { isEmpty } from './evidence';
import { closeAWay } from './fences';
import { nameOf } from './layers';
import { boundsOf, type Outline, slack } from './outlines';
import { type Frame, obstaclesOf, type Painting, paint, toCells } from './painter';
import { isPainted, otherwise, type Plan, planFor, roleOfObject } from './plan';
import { askAboutFences, askForLayers, askWhichPlan } from './questions';
import { type Extent, type Level, survey, withOtherFiles } from './survey';

/** An infinite map also reaches as far as the objects that are put to use. */
function extentFor(
  { extent, isInfinite }: Level,
  plan: Plan,
  { starts = [], goal = '' }: ImportOptions,
): Extent {
  if (!isInfinite) return extent;
  const outlines = plan.layers.flatMap((one) =>
    one.layer.objects.flatMap((object): Outline[] => {
      const isEnd = [...starts, goal].some((name) =>
        answersTo({ ...object, layer: nameOf(one.layer) }, name),
      );
      const [x, y] = object.middle.map(Math.floor);
      if (isEnd)
        return [
          {
            points: [
              [x, y],
              [x + 1, y + 1],
            ],
            closed: false,
          },
        ];
      return roleOfObject(one, object) === 'ignored' ? [] : object.outlines;
    }),
  );
  const [least, most] = boundsOf([{ points: extent, closed: false }, ...outlines]);
  return [
    least.map((tiles) => Math.floor(tiles + slack)) as Point,
    most.map((tiles) => Math.ceil(tiles - slack) + 0) as Point,
  ];
}

function objectsOf({ layers }: Plan, frame: Frame): FoundObject[] {
  const onCells = toCells(frame);
  return layers.flatMap((one) =>
    one.layer.objects.map((object) => ({
      name: object.name,
      type: object.type,
      // Rounded, since turning and scaling leave noise in the last digits.
      at: apply(onCells, object.middle).map((cells) => Math.round((cells - 0.5) * 1e9) / 1e9 + 0) as Point,
      layer: nameOf(one.layer),
      isWall: object.outlines.length > 0 && roleOfObject(one, object) === 'wall',
    })),
  );
}

function fencesDoHarm({ cells, fenced }: Painting, objects: FoundObject[]): boolean {
  const places = new Set(objects.filter(({ isWall }) => !isWall).map(({ at }) => String(at.map(Math.round))));
  return closeAWay(cells, fenced) || fenced.some(({ cell }) => places.has(String(cell)));
}

async function questionOn(
  level: Level,
  plan: Plan,
  painting: Painting,
  options: ImportOptions,
): Promise<Question | undefined> {
  if (options.layers) return undefined;
  if (plan.doubts.length > 0) {
    const plans = [plan, otherwise(plan)];
    const asCells = (one: Plan) => paint(level, one, frameFor(level, one, { ...options, shapes: false }));
    const [first, second] = await Promise.all(plans.map(asCells));
    const walls = [first, second].map(({ cells }) => cells.countWalls());
    if (!first.cells.hasWallsOf(second.cells)) return askWhichPlan(plans.map((one, at) => [one, walls[at]]));
  }
  const isSilent = new Roles(options).isEmpty && !plan.layers.some(isPainted);
  if (isSilent && plan.layers.some(({ layer }) => !isEmpty(layer))) return askForLayers(plan, level.missing);
  // A mesh has room for a line.
  const asks =
    options.subdivide === undefined &&
    !options.mesh &&
    fencesDoHarm(painting, objectsOf(plan, frameFor(level, plan, options)));
  return asks ? askAboutFences(painting.fenced.length) : undefined;
}

function frameFor(level: Level, plan: Plan, options: ImportOptions): Frame {
  return {
    extent: extentFor(level, plan, options),
    cellsPerTile: options.subdivide ?? 1,
    keepsShapes: options.shapes ?? false,
  };
}

async function read(level: Level, options: ImportOptions): Promise<Draft> {
  const plan = planFor(level, options);
  const frame = frameFor(level, plan, options);
  const painting = await paint(level, plan, frame);
  const { unit } = level.projection;
  const { shapes, offered } = painting.keeper;
  return {
    question: await questionOn(level, plan, painting, options),
    ...painting.cells.finish(),
    ...(shapes.length > 0 && { shapes }),
    notes: notesOn(level, plan, frame, painting),
    cellSize: unit.map((pixels) => pixels / frame.cellsPerTile) as Point,
    origin: unit.map((pixels, axis) => pixels * frame.extent[0][axis] + 0) as Point,
    objects: objectsOf(plan, frame),
    obstacles: options.mesh ? await obstaclesOf(level, plan, frame) : undefined,
    choices: {
      parts: partsOf(level, plan),
      missing: level.missing,
      subdivide: frame.cellsPerTile,
      polygons: offered,
    },
    art: artOf(level, frame),
  };
}

export async function openTiled(root: Fields): Promise<Reader> {
  const map = await survey(root);
  return {
    format: 'Tiled map',
    read: async (options) => read(await withOtherFiles(map, options.files), options),
  };
}
