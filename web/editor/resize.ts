// Cropping or extending a map at its right and bottom.
import type { Point, Scene, Tile } from '../../wasm/engine/scene-types';
import type { Box } from './boxes';
import { roundCell, sameCell } from './cells';
import { withNotesMoved } from './notes';
import { floor } from './painting';
import { FloorPlan, type Move, withCrowdAreasMoved, withFloorPlacesMoved } from './places';
import { minus } from './scenery';

interface Scenery {
  at: Point;
  through?: Point[];
}

const sceneryKeys = ['doors', 'boxes', 'shapes'];

function sceneryOf<Item = Scenery>(scene: Scene, key: string): Item[] {
  return (scene[key] as Item[] | undefined) ?? [];
}

/** A place on the map stays as it is, and any other comes to the nearest cell. */
function clampingTo([width, height]: Point): Move {
  const within = (value: number, side: number) => (value > side - 0.5 ? side - 1 : value);
  return ([x, y]) => [within(x, width), within(y, height)];
}

function croppedBox(box: Box, mapSize: Point): Box {
  const [width, height] = box.size ?? [1, 1];
  const room = minus(mapSize, box.at);
  if (!box.through && width <= room[0] && height <= room[1]) return box;
  const size: Point = [Math.min(width, room[0]), Math.min(height, room[1])];
  const last = minus(mapSize, size);
  const through = box.through?.map(([x, y]): Point => [Math.min(x, last[0]), Math.min(y, last[1])]);
  return { ...box, size, through };
}

/** Like walls, the doors, boxes and shapes beyond the edge are cut off. */
function withSceneryCropped(scene: Scene, mapSize: Point): Scene {
  const clamp = clampingTo(mapSize);
  const crop = <Item extends Scenery>(key: string, fit: (item: Item) => Item) => {
    const kept = sceneryOf<Item>(scene, key).filter(({ at }) => sameCell(clamp(at), at));
    return kept.length > 0 ? kept.map(fit) : undefined;
  };
  return {
    ...scene,
    doors: crop('doors', (door) => door),
    boxes: crop<Box>('boxes', (box) => croppedBox(box, mapSize)),
    shapes: crop('shapes', (shape) => ({ ...shape, through: shape.through?.map(clamp) })),
  };
}

/** Agents, goals and nodes beyond the edge come to the nearest free floor. */
function withPlacesPulledIn(scene: Scene, mapSize: Point, tiles: Record<string, Tile>): Scene {
  const clamp = clampingTo(mapSize);
  const floorPlan = new FloorPlan(scene.map.rows, tiles);
  withFloorPlacesMoved(scene, (place) => {
    floorPlan.reserve(place);
    return place;
  });
  const pullIn: Move = (place) =>
    sameCell(clamp(place), place) ? place : floorPlan.cellFor(place, roundCell(clamp(place)));
  return withFloorPlacesMoved(withCrowdAreasMoved(scene, clamp), pullIn);
}

export function resized(scene: Scene, mapSize: Point, tiles: Record<string, Tile>): Scene {
  const [width, height] = mapSize;
  const { generator, ...map } = scene.map;
  const rowAt = (y: number) => (map.rows[y] ?? '').slice(0, width).padEnd(width, floor);
  const rows = Array.from({ length: height }, (_, y) => rowAt(y));
  const cropped = withSceneryCropped({ ...scene, map: { ...map, rows } }, mapSize);
  return withPlacesPulledIn(withNotesMoved(cropped, clampingTo(mapSize)), mapSize, tiles);
}

export function sceneryCount(scene: Scene): number {
  return sceneryKeys.reduce((count, key) => count + sceneryOf(scene, key).length, 0);
}
