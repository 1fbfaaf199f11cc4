// Moving all that a scene places on its map, for when the map itself changes.
import { type Move, withPlacesMoved } from '../../wasm/engine/places';
import type { Point, Scene, Tile } from '../../wasm/engine/scene-types';
import { rectangleCells } from './cells';
import type { Crowd } from './crowds';
import { apart } from './scenery';

export type { Move };

/** Hands out the floor cells of a map, so that places that differed still differ. */
export class FloorPlan {
  private readonly rows: string[];
  private readonly tiles: Record<string, Tile>;
  private readonly cellsByPlace = new Map<string, Point>();
  private readonly taken = new Set<string>();

  constructor(rows: string[], tiles: Record<string, Tile>) {
    this.rows = rows;
    this.tiles = tiles;
  }

  /** Keeps others off a place that does not move. */
  reserve(place: Point): void {
    this.taken.add(String(place));
  }

  /** The free cell nearest to `wanted`, and the same again for the same `place`. */
  cellFor(place: Point, wanted: Point): Point {
    const isFree = (cell: Point) => this.isFloor(cell) && !this.taken.has(String(cell));
    const cell =
      this.cellsByPlace.get(String(place)) ??
      this.nearest(wanted, isFree) ??
      this.nearest(wanted, (other) => this.isFloor(other)) ??
      wanted;
    this.cellsByPlace.set(String(place), cell);
    this.reserve(cell);
    return cell;
  }

  private isFloor([x, y]: Point): boolean {
    const symbol = this.rows[y]?.[x];
    return symbol !== undefined && !this.tiles[symbol]?.wall && !this.tiles[symbol]?.difficulty;
  }

  /** Square rings round the cell, outwards. */
  private nearest([x, y]: Point, accepts: (cell: Point) => boolean): Point | undefined {
    const longestSide = Math.max(this.rows.length, this.rows[0].length);
    for (let ring = 0; ring < longestSide; ring++) {
      const cells = rectangleCells([x - ring, y - ring], [x + ring, y + ring], false).filter(accepts);
      if (cells.length > 0) return cells.sort((a, b) => apart(a, [x, y]) - apart(b, [x, y]))[0];
    }
    return undefined;
  }
}

/** The parts of a scene that belong on the floor, and so go wherever the floor does. */
export function withFloorPlacesMoved(scene: Scene, move: Move): Scene {
  const { agents, minds, heist, graph, compare } = scene;
  const crowds = (scene.crowds as Crowd[] | undefined)?.map((crowd) => ({ ...crowd, to: move(crowd.to) }));
  const values = compare?.values.map((value) => withPlacesMoved(value, move)) ?? [];
  return {
    ...scene,
    ...withPlacesMoved({ agents, minds, heist, graph }, move),
    crowds,
    compare: compare && { ...compare, values },
  };
}

export function withCrowdAreasMoved(scene: Scene, move: Move): Scene {
  const crowds = scene.crowds as Crowd[] | undefined;
  return { ...scene, crowds: crowds?.map((crowd) => ({ ...crowd, area: crowd.area.map(move) })) };
}
