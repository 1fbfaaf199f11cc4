import { type Core, checked, type Handle, toJson } from './core';
import { HeadoffError } from './error';
import { checkInterceptQuery, checkPosition } from './mesh-input';
import type {
  InterceptQuery,
  InterceptResult,
  Mesh,
  MeshDefinition,
  MeshPathResult,
  RayHit,
} from './mesh-types';
import { statuses, waypointsIn } from './path';
import type { Point } from './scene-types';

/** See wasm/bindings/mesh.hpp. */
export interface MeshHandle extends Handle {
  build(definition: string): void;
  findPath(fromX: number, fromY: number, toX: number, toY: number): Float64Array;
  reserve(points: number): Float64Array;
  intercept(
    x: number,
    y: number,
    speed: number,
    reach: number,
    velocityX: number,
    velocityY: number,
  ): Float64Array;
  nearest(x: number, y: number): Float64Array;
  raycast(fromX: number, fromY: number, toX: number, toY: number): Float64Array;
  prepare(): void;
}

class CoreMesh implements Mesh {
  readonly #core: Core;
  #handle: MeshHandle | undefined;

  constructor(core: Core, handle: MeshHandle) {
    this.#core = core;
    this.#handle = handle;
  }

  findPath(from: Readonly<Point>, to: Readonly<Point>): MeshPathResult {
    checkPosition(from, 'from');
    checkPosition(to, 'to');
    const view = checked(this.#core, this.#live().findPath(from[0], from[1], to[0], to[1]));
    const status = statuses[view[0]] as MeshPathResult['status'];
    return { status, cost: view[1], waypoints: waypointsIn(view), expanded: view[3] };
  }

  nearest(position: Readonly<Point>): Point | null {
    checkPosition(position, 'position');
    const view = checked(this.#core, this.#live().nearest(position[0], position[1]));
    return view.length > 0 ? [view[0], view[1]] : null;
  }

  raycast(from: Readonly<Point>, to: Readonly<Point>): RayHit | null {
    checkPosition(from, 'from');
    checkPosition(to, 'to');
    const view = checked(this.#core, this.#live().raycast(from[0], from[1], to[0], to[1]));
    // Adding 0 turns -0 into 0.
    return view.length > 0 ? { at: [view[0], view[1]], normal: [view[2] + 0, view[3] + 0] } : null;
  }

  intercept(query: InterceptQuery): InterceptResult {
    checkInterceptQuery(query);
    const { from, speed, reach = 0, target } = query;
    const route = 'route' in target ? target.route : [[...target.at, 0]];
    const velocity = 'route' in target ? [0, 0] : target.velocity;
    const handle = this.#live();
    checked(this.#core, handle.reserve(route.length)).set(route.flatMap((point) => [...point]));
    const view = checked(
      this.#core,
      handle.intercept(from[0], from[1], speed, reach, velocity[0], velocity[1]),
    );
    const waypoints = waypointsIn(view);
    const point = waypoints.at(-1);
    const status = statuses[view[0]] as InterceptResult['status'];
    return { status, time: view[2], point: point ? [...point] : null, waypoints };
  }

  prepare(): void {
    checked(this.#core, this.#live().prepare());
  }

  dispose(): void {
    this.#handle?.delete();
    this.#handle = undefined;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #live(): MeshHandle {
    if (this.#handle) return this.#handle;
    throw new HeadoffError('disposed', 'mesh', 'This mesh was disposed. Make another with engine.mesh().');
  }
}

/** @internal */
export function meshBuiltBy(core: Core, build: (handle: MeshHandle) => void): Mesh {
  const handle = new (core as Core & { MeshHandle: new () => MeshHandle }).MeshHandle();
  try {
    checked(core, build(handle));
    return new CoreMesh(core, handle);
  } catch (error) {
    handle.delete();
    throw error;
  }
}

/** @internal */
export function createMesh(core: Core, definition: MeshDefinition): Mesh {
  return meshBuiltBy(core, (handle) => handle.build(toJson(definition, 'mesh')));
}
