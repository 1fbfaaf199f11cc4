// What avoidance, packs and probers have in common.
import {
  isList,
  type NumberList,
  type PointLike,
  readInteger,
  readList,
  readNumber,
  readOptional,
  readPosition,
  readRecord,
  refuse,
} from './arguments';
import { type Core, checked, type Handle } from './core';
import type { Attachment } from './grid-link';
import { Answer, send } from './numbers';
import { construct, Owned } from './owned';
import type { Abilities } from './scene-types';

/** An x and a y for each body. */
export type Pairs = Float64Array | Float32Array;

export interface BodyOptions {
  /** One for all, or one for each body. */
  radius: number | NumberList;
  /** The same. A body with 0 gives way to nobody, as suits a player or a pillar. */
  maxSpeed: number | NumberList;
  /** The side of a grid's cell, when lengths are in pixels or metres. */
  cellSize?: number;
  /** With `cellSize`, where the grid's top left corner is. The default is `[0, 0]`. */
  origin?: PointLike;
}

/** @internal See wasm/bindings/game/movers.cpp. */
export interface MoverHandle extends Attachment {
  step(): Float64Array;
  explain(): Float64Array;
}

/** @internal */
export const bodyKeys = ['map', 'radius', 'maxSpeed', 'cellSize', 'origin'];

/** @internal As the core's readBodies and readPlacement take them. */
export function bodyNumbers({ radius, maxSpeed, cellSize, origin }: BodyOptions): number[] {
  const oneOrEach = (value: unknown, field: string) =>
    isList(value) ? readList(value, field, readNumber) : [1, readNumber(value, field)];
  const corner = origin === undefined ? [0, 0] : readPosition(origin, 'origin');
  const isInCells = cellSize === undefined && origin === undefined;
  const placement = isInCells ? [1, -0.5, -0.5] : [readNumber(cellSize, 'cellSize'), ...corner];
  return oneOrEach(radius, 'radius').concat(oneOrEach(maxSpeed, 'maxSpeed'), placement);
}

/** @internal */
export function abilityNumbers(abilities: Abilities = {}): number[] {
  const modes = ['jump', 'crawl', 'fly', 'squeeze'] as const;
  readRecord(abilities, 'abilities', modes);
  return modes.map((mode) => readOptional(abilities[mode], `abilities.${mode}`, 1000));
}

/** @internal Gives how many bodies they are for. */
export function countPairs(pairs: Pairs, field: string, count = pairs?.length / 2): number {
  // Unlike instanceof, the tag also holds for an array from another frame.
  const tag = pairs?.[Symbol.toStringTag];
  if (tag !== 'Float64Array' && tag !== 'Float32Array') {
    refuse(field, 'must be a Float64Array or a Float32Array of x, y pairs.');
  }
  if (pairs.length % 2 === 0 && pairs.length === 2 * count) return count;
  return refuse(field, `has ${pairs.length} numbers, but must have an x and a y for each body.`);
}

/** @internal */
export class Mover {
  protected readonly owned: Owned<MoverHandle>;
  readonly #map: Owned<Handle> | undefined;

  constructor(core: Core, [name, className]: string[], settings: number[], map?: Owned<Handle>) {
    const walls = map?.live;
    send(core, settings);
    this.owned = new Owned(
      core,
      name,
      construct<MoverHandle>(core, className, (raw) => raw.attach(walls)),
    );
    this.#map = map;
  }

  dispose(): void {
    this.owned.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  protected stepWith(...parts: (number | ArrayLike<number>)[]): Answer {
    const { core, idle: handle } = this.owned;
    this.#map?.checkLive();
    send(core, ...parts);
    return new Answer(checked(core, handle.step()));
  }

  protected explanationOf(index: number, field: string): Answer {
    const { core, live: handle } = this.owned;
    send(core, readInteger(index, field));
    return new Answer(checked(core, handle.explain()));
  }
}
