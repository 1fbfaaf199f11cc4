import { type PointLike, readPosition } from './arguments';
import { type Core, checked, type Handle, toJson } from './core';
import { mapLinks } from './grid-link';
import { checkInterceptQuery } from './mesh-input';
import type {
  InterceptQuery,
  InterceptResult,
  Mesh,
  MeshDefinition,
  MeshPathResult,
  RayHit,
} from './mesh-types';
import { construct, Owned } from './owned';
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
  readonly #owned: Owned<MeshHandle>;

  constructor(owned: Owned<MeshHandle>) {
    this.#owned = owned;
    mapLinks.set(this, owned);
  }

  findPath(from: PointLike, to: PointLike): MeshPathResult {
    readPosition(from, 'from');
    readPosition(to, 'to');
    const view = checked(this.#owned.core, this.#owned.live.findPath(from[0], from[1], to[0], to[1]));
    const status = statuses[view[0]] as MeshPathResult['status'];
    return { status, cost: view[1], waypoints: waypointsIn(view), expanded: view[3] };
  }

  nearest(position: PointLike): Point | null {
    readPosition(position, 'position');
    const view = checked(this.#owned.core, this.#owned.live.nearest(position[0], position[1]));
    return view.length > 0 ? [view[0], view[1]] : null;
  }

  raycast(from: PointLike, to: PointLike): RayHit | null {
    readPosition(from, 'from');
    readPosition(to, 'to');
    const view = checked(this.#owned.core, this.#owned.live.raycast(from[0], from[1], to[0], to[1]));
    // Adding 0 turns -0 into 0.
    return view.length > 0 ? { at: [view[0], view[1]], normal: [view[2] + 0, view[3] + 0] } : null;
  }

  intercept(query: InterceptQuery): InterceptResult {
    checkInterceptQuery(query);
    const { from, speed, reach = 0, target } = query;
    const route = 'route' in target ? target.route : [[target.at[0], target.at[1], 0]];
    const velocity = 'route' in target ? [0, 0] : (target.velocity ?? [0, 0]);
    const handle = this.#owned.live;
    checked(this.#owned.core, handle.reserve(route.length)).set(route.flatMap((point) => Array.from(point)));
    const view = checked(
      this.#owned.core,
      handle.intercept(from[0], from[1], speed, reach, velocity[0], velocity[1]),
    );
    const waypoints = waypointsIn(view);
    const point = waypoints.at(-1);
    const status = statuses[view[0]] as InterceptResult['status'];
    return { status, time: view[2], point: point ? [...point] : null, waypoints };
  }

  prepare(): void {
    checked(this.#owned.core, this.#owned.live.prepare());
  }

  dispose(): void {
    this.#owned.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** @internal */
export function meshBuiltBy(core: Core, build: (handle: MeshHandle) => void): Mesh {
  return new CoreMesh(new Owned(core, 'mesh', construct(core, 'MeshHandle', build)));
}

/** @internal */
export function createMesh(core: Core, definition: MeshDefinition): Mesh {
  return meshBuiltBy(core, (handle) => handle.build(toJson(definition, 'mesh')));
}
