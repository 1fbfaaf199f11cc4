import {
  type PointLike,
  readFlag,
  readInteger,
  readList,
  readNumber,
  readOptional,
  readPosition,
  readRecord,
  refuse,
} from './arguments';
import { checked } from './core';
import { type DebugShape, type Explanation, inWords, rounded, shapesOf } from './debug-shapes';
import type { GridLink } from './grid-link';
import { checkInterceptQuery } from './mesh-input';
import type { InterceptQuery, InterceptResult } from './mesh-types';
import { Answer, send } from './numbers';
import { type PathOptions, statuses } from './path';
import { refuseMesh } from './path-search';
import type { Point } from './scene-types';

export type ChaseMethod =
  | 'earliest'
  | 'sight'
  | 'destination'
  | 'position'
  | 'closing-time'
  | 'closing-time-paper'
  | 'known-route'
  | 'scheme'
  | 'team';

/** The methods and their settings are those of the `chase` task. */
export interface GridInterceptQuery extends InterceptQuery {
  /** The default is `earliest`. With any other, the result is its aim, and the time of getting there. */
  method?: ChaseMethod;
  /** `earliest`: false walks the grid even where ground is all alike, and so needs no mesh after an edit. */
  anyAngle?: boolean;
  /** `destination`: head for the target's next junction. */
  junction?: boolean;
  /** `position`: how many cells ahead of the target to aim. */
  lead?: number;
  /** `position` and `scheme`: aim this long ahead, in place of a distance. */
  leadSeconds?: number;
  /** `known-route` and `scheme`: the most searches. */
  rounds?: number;
  /** `scheme`: closing time is used only this near, and with at most this share of walls. */
  closeRange?: number;
  density?: number;
  /** `team`: where the other pursuers are. */
  mates?: readonly PointLike[];
  /** Adds `why` and `shapes` to the result. */
  explain?: boolean;
}

export interface GridInterceptResult extends InterceptResult, Partial<Explanation> {}

/** In the order of the core's game::Method. */
const settingsOf: Record<ChaseMethod, string[]> = {
  earliest: ['anyAngle'],
  sight: [],
  destination: ['junction'],
  position: ['lead', 'leadSeconds'],
  'closing-time': [],
  'closing-time-paper': [],
  'known-route': ['rounds'],
  scheme: ['rounds', 'closeRange', 'density', 'leadSeconds'],
  team: ['mates'],
};
const methods = Object.keys(settingsOf);
const commonKeys = ['from', 'speed', 'reach', 'target', 'method', 'explain'];
const searchKeys = [
  'algorithm',
  'heuristic',
  'weight',
  'smooth',
  'abilities',
  'avoid',
  'seenFrom',
  'sightRange',
  'caution',
];

/** In the order of the core's game::Basis. */
const reasons = [
  'Aims at the target itself',
  'Aims ahead of the target',
  'Aims where the two would meet in the open',
  'Leads the target by the time needed to reach where it is now',
  "Heads for the end of the target's route",
  'Knows no destination, so aims at the target itself',
  "Heads for the next junction on the target's route",
  "Heads for the target's next turning",
  "Settles on a meeting on the target's route",
  'Takes the step that leaves the target the fewest escapes',
  'Can first catch the target by walking the grid',
  'Can first catch the target by the shortest way at any angle',
  'Has no way to its aim, so goes for the target itself',
];

/** @internal As the core's readChase takes them. */
export function chaseNumbers({ from, speed, reach = 0, target }: InterceptQuery): number[] {
  const start = [from[0], from[1], speed, reach];
  if ('route' in target)
    return start.concat(
      0,
      0,
      0,
      0,
      target.route.length,
      target.route.flatMap((point) => Array.from(point)),
    );
  const { at, velocity = [0, 0] } = target;
  return start.concat(at[0], at[1], velocity[0], velocity[1], 0);
}

function tacticsNumbers(query: GridInterceptQuery, method: ChaseMethod): number[] {
  const { anyAngle = true, junction = false, lead = 1, rounds = 8, closeRange = 12, density = 0.1 } = query;
  const { mates = [], explain = false } = query;
  return [
    methods.indexOf(method),
    readFlag(anyAngle, 'anyAngle'),
    readFlag(junction, 'junction'),
    readNumber(lead, 'lead'),
    readOptional(query.leadSeconds, 'leadSeconds'),
    readInteger(rounds, 'rounds', 1, 64),
    readNumber(closeRange, 'closeRange', 0, 64),
    readNumber(density, 'density', 0, 1),
  ].concat(readList(mates, 'mates', readPosition), readFlag(explain, 'explain'));
}

function workingsShape(query: GridInterceptQuery): [DebugShape['form'], string] {
  if (query.method === 'team') return ['points', 'Left to the target'];
  return 'route' in query.target ? ['points', 'Meetings tried'] : ['polygon', 'Scanned for walls'];
}

function explanation(query: GridInterceptQuery, result: InterceptResult, answer: Answer): Explanation {
  const { status, point, time, waypoints } = result;
  const reason = reasons[answer.number()];
  const failure = status === 'start-blocked' ? 'Starts in a wall.' : 'Has no way to the target.';
  const { target } = query;
  const stops: readonly ArrayLike<number>[] = 'route' in target ? target.route : [target.at];
  return {
    why: point ? `${reason}: ${inWords(point)}, after ${rounded(time)} s.` : failure,
    shapes: shapesOf(
      ['line', 'Path', waypoints],
      ['points', 'Aim', point ? [point] : []],
      [stops.length > 1 ? 'line' : 'points', 'Target', stops.map((stop): Point => [stop[0], stop[1]])],
      [...workingsShape(query), answer.points()],
    ),
  };
}

/** @internal */
export function intercept(
  grid: GridLink,
  query: GridInterceptQuery,
  options?: PathOptions,
): GridInterceptResult {
  const method = query?.method === undefined ? 'earliest' : query.method;
  if (!methods.includes(method)) refuse('method', `must be one of ${methods.join(', ')}.`);
  const { from, speed, reach, target } = readRecord(query, 'query', [...commonKeys, ...settingsOf[method]]);
  checkInterceptQuery({ from, speed, reach, target });
  const numbers = [chaseNumbers(query), tacticsNumbers(query, method)];
  refuseMesh(options);
  grid.with(readRecord(options ?? {}, 'options', method === 'earliest' ? ['abilities'] : searchKeys));
  send(grid.core, ...numbers);

  const answer = new Answer(checked(grid.core, grid.queries.intercept()));
  const status = statuses[answer.number()] as InterceptResult['status'];
  const [time, point] = [answer.number(), answer.point()];
  const result = { status, time, point: status === 'found' ? point : null, waypoints: answer.points() };
  return query.explain ? { ...result, ...explanation(query, result, answer) } : result;
}
