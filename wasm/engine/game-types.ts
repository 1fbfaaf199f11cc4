// The types that both of the package's entries export.
export type { NumberList, PointLike } from './arguments';
export type { Avoidance, AvoidanceOptions } from './avoidance';
export type { DebugShape, Explanation } from './debug-shapes';
export type { GameEngine } from './game-engine';
export type {
  Graph,
  GraphDefinition,
  GraphEdge,
  GraphPathOptions,
  GraphPathResult,
  GraphSearchOptions,
  NodeId,
} from './graph';
export type { Grid, WallMap } from './grid';
export type { ChaseMethod, GridInterceptQuery, GridInterceptResult } from './grid-intercept';
export type {
  FlowField,
  NearestOptions,
  NearestResult,
  Range,
  RangeOptions,
  ViewOptions,
} from './grid-queries';
export type { Lead, LeadQuery, MovingTarget } from './lead';
export type * from './mesh-types';
export type { Pairs } from './mover';
export type { Pack, PackOptions, PackStep, PursuerState } from './pack';
export type { FindPathOptions, PathOptions, PathResult, PathStatus } from './path';
export type { PathSearch } from './path-search';
export type { Cast, Prober, ProberAction, ProberMove, ProberOptions } from './prober';
