import { type PointLike, readNumber, readPosition, readRecord } from './arguments';
import { type Core, checked } from './core';
import { chaseNumbers } from './grid-intercept';
import { Answer, send } from './numbers';
import type { Point } from './scene-types';

export interface MovingTarget {
  at: PointLike;
  /** Without one, it stands still. */
  velocity?: PointLike;
}

export interface LeadQuery {
  from: PointLike;
  speed: number;
  target: MovingTarget;
}

export interface Lead {
  time: number;
  point: Point;
}

/** @internal */
export function readTarget(target: MovingTarget): { at: Point; velocity: Point } {
  const { at, velocity = [0, 0] } = readRecord(target, 'target', ['at', 'velocity']);
  return { at: readPosition(at, 'target.at'), velocity: readPosition(velocity, 'target.velocity') };
}

/** @internal */
export function lead(core: Core, query: LeadQuery): Lead | null {
  const { from, speed, target } = readRecord(query, 'query', ['from', 'speed', 'target']);
  const chase = {
    from: readPosition(from, 'from'),
    speed: readNumber(speed, 'speed'),
    target: readTarget(target),
  };
  send(core, chaseNumbers(chase));
  const answer = new Answer(checked(core, (core as Core & { lead(): Float64Array }).lead()));
  return answer.isEmpty ? null : { time: answer.number(), point: answer.point() };
}
