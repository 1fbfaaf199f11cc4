// Many agents at once. The entry `headoff/game` does without it. wasm/bindings/fleet.cpp is the other half.
import { isList, type PointLike, readInteger, readList, readRecord } from './arguments';
import { type Core, checked, type Handle } from './core';
import { HeadoffError } from './error';
import type { Grid, PathOptions } from './grid';
import { type GridLink, mapLinks, readCell } from './grid-link';
import { limits } from './limits';
import { Answer, send } from './numbers';
import type { Point } from './scene-types';

export interface Errand {
  from: PointLike;
  to: PointLike;
}

export interface FleetOptions extends Pick<PathOptions, 'abilities'> {
  /** Rounds of improvement, each of which replans a few agents. The default is 0. */
  refine?: number;
  /** The search gives up after trying this many moves of single agents. The default follows the problem. */
  maxMoves?: number;
}

export interface FleetPlan {
  status: 'found' | 'unsolvable' | 'gave-up';
  /** `paths[i][t]` is where agent i is after t steps, and it stays at its last cell. Empty without a plan. */
  paths: Point[][];
  /** The step at which the last agent is home. Infinity without a plan. */
  makespan: number;
  /** An agent's cost is the step at which it reaches its goal for good. Infinity without a plan. */
  sumOfCosts: number;
  /** The same sum if each were alone. It is 0 when the problem was refused without a joint search. */
  lowerBound: number;
  /** Why there is no plan; empty when there is one. */
  why: string;
}

export interface FleetGrid extends Grid {
  /** Paths by straight steps, in lockstep, on which no two agents share a cell or swap. */
  planFleet(agents: readonly Errand[], options?: FleetOptions): FleetPlan;
}

type FleetCore = Core & { planFleet(grid: Handle): Float64Array };

const statuses = ['found', 'unsolvable', 'gave-up'] as const;

/** In the order of FleetSnag::Kind. */
const reasons = (agent: number, other: number) => [
  '',
  `Agent ${agent} starts where it cannot stand.`,
  `Agent ${agent} cannot stand on its goal.`,
  `Agents ${other} and ${agent} start on the same cell.`,
  `Agents ${other} and ${agent} have the same goal.`,
  `No way leads agent ${agent} to its goal.`,
  `Agents ${agent} and ${other} would have to pass each other in a corridor that has no junction.`,
  'Every arrangement that the agents can reach was tried, and in none are they all at their goals.',
  'The search used up its moves. A larger maxMoves may find a plan, or prove that there is none.',
  'The search would take more than 512 MB. Use fewer agents, or nearer goals.',
];

function readErrands(grid: GridLink, agents: unknown): number[] {
  if (isList(agents) && agents.length > limits.agents) {
    throw new HeadoffError('limit', 'agents', `agents are more than the limit of ${limits.agents}.`);
  }
  return readList(agents, 'agents', (errand, field) => {
    const { from, to } = readRecord(errand as Errand, field, ['from', 'to']);
    return [...readCell(from, `${field}.from`, grid), ...readCell(to, `${field}.to`, grid)];
  });
}

function planFleet(grid: GridLink, agents: unknown, options?: FleetOptions): FleetPlan {
  const errands = readErrands(grid, agents);
  const keys = ['refine', 'maxMoves', 'abilities'];
  const { refine = 0, maxMoves, ...unit } = readRecord(options ?? {}, 'options', keys);
  const rounds = readInteger(refine, 'options.refine');
  const moves = maxMoves === undefined ? 0 : readInteger(maxMoves, 'options.maxMoves', 1, 1e15);
  const handle = grid.with(unit);
  send(grid.core, rounds, moves, errands);

  const answer = new Answer(checked(grid.core, (grid.core as FleetCore).planFleet(handle)));
  const [status, makespan, sumOfCosts, lowerBound, snag, agent, other, count] = answer.take(8);
  const isFound = statuses[status] === 'found';
  return {
    status: statuses[status],
    paths: Array.from({ length: count }, () => answer.points()),
    makespan: isFound ? makespan : Infinity,
    sumOfCosts: isFound ? sumOfCosts : Infinity,
    lowerBound,
    why: reasons(agent, other)[snag],
  };
}

/** @internal */
export function withFleets(grid: Grid): FleetGrid {
  const link = mapLinks.get(grid) as GridLink;
  return Object.assign(grid, {
    planFleet: (agents: readonly Errand[], options?: FleetOptions) => planFleet(link, agents, options),
  });
}
