// Checks the numbers of an interception, which are too frequent to go through JSON.
import { isCoordinate, readPosition, readRecord, refuse } from './arguments';
import { HeadoffError } from './error';
import type { InterceptQuery } from './mesh-types';

const slowest = 1e-9;
const mostRoutePoints = 100_000;

function checkRoute(route: readonly ArrayLike<number>[]): void {
  if (!Array.isArray(route) || route.length === 0) refuse('target.route', 'must be a list of [x, y, time].');
  if (route.length > mostRoutePoints) {
    throw new HeadoffError('limit', 'target.route', 'target.route is past the limit of 100,000 points.');
  }
  for (const [index, point] of route.entries()) {
    const field = `target.route[${index}]`;
    if (point?.length !== 3 || ![0, 1, 2].every((part) => isCoordinate(point[part]))) {
      refuse(field, 'must be [x, y, time], in numbers within 1,000,000,000 of 0.');
    }
    if (index > 0 && point[2] < route[index - 1][2]) refuse(field, 'is earlier than the point before it.');
  }
}

export function checkInterceptQuery(query: InterceptQuery): void {
  readRecord(query, 'query', ['from', 'speed', 'reach', 'target']);
  const { from, speed, reach = 0, target } = query;
  readPosition(from, 'from');
  if (!isCoordinate(speed) || speed < slowest)
    refuse('speed', 'must be a number above 0, up to 1,000,000,000.');
  if (!isCoordinate(reach) || reach < 0) refuse('reach', 'must be a number from 0 to 1,000,000,000.');
  readRecord(target, 'target', Object.hasOwn(target ?? {}, 'route') ? ['route'] : ['at', 'velocity']);
  if ('route' in target) {
    checkRoute(target.route);
  } else {
    readPosition(target.at, 'target.at');
    if (target.velocity !== undefined) readPosition(target.velocity, 'target.velocity');
  }
}
