// Checks the numbers of a mesh's queries, which are too frequent to go through JSON.
import { HeadoffError } from './error';
import type { InterceptQuery } from './mesh-types';
import type { Point } from './scene-types';

const largest = 1e9;
const slowest = 1e-9;
const mostRoutePoints = 100_000;

const isNumber = (value: unknown): value is number => typeof value === 'number' && Math.abs(value) <= largest;

function refuse(field: string, complaint: string): never {
  throw new HeadoffError('invalid', field, `${field} ${complaint}`);
}

export function checkPosition(position: Readonly<Point>, field: string): void {
  if (position?.length === 2 && isNumber(position[0]) && isNumber(position[1])) return;
  refuse(field, 'must be [x, y], in numbers within 1,000,000,000 of 0.');
}

function checkKeys(value: unknown, field: string, keys: string[]): void {
  const known = keys.join(', ');
  if (typeof value !== 'object' || value === null) refuse(field, `must be an object with ${known}.`);
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) refuse(`${field}.${unknown}`, `is not understood here. The keys are ${known}.`);
}

function checkRoute(route: readonly (readonly number[])[]): void {
  if (!Array.isArray(route) || route.length === 0) refuse('target.route', 'must be a list of [x, y, time].');
  if (route.length > mostRoutePoints) {
    throw new HeadoffError('limit', 'target.route', 'target.route is past the limit of 100,000 points.');
  }
  for (const [index, point] of route.entries()) {
    const field = `target.route[${index}]`;
    if (point?.length !== 3 || ![0, 1, 2].every((part) => isNumber(point[part]))) {
      refuse(field, 'must be [x, y, time], in numbers within 1,000,000,000 of 0.');
    }
    if (index > 0 && point[2] < route[index - 1][2]) refuse(field, 'is earlier than the point before it.');
  }
}

export function checkInterceptQuery(query: InterceptQuery): void {
  checkKeys(query, 'query', ['from', 'speed', 'reach', 'target']);
  const { from, speed, reach = 0, target } = query;
  checkPosition(from, 'from');
  if (!isNumber(speed) || speed < slowest) refuse('speed', 'must be a number above 0, up to 1,000,000,000.');
  if (!isNumber(reach) || reach < 0) refuse('reach', 'must be a number from 0 to 1,000,000,000.');
  checkKeys(target, 'target', Object.hasOwn(target ?? {}, 'route') ? ['route'] : ['at', 'velocity']);
  if ('route' in target) {
    checkRoute(target.route);
  } else {
    checkPosition(target.at, 'target.at');
    checkPosition(target.velocity, 'target.velocity');
  }
}
