import { type PointLike, readNumber, readOptional, readPosition, readRecord, refuse } from './arguments';
import { withCallback } from './callbacks';
import type { Core } from './core';
import { type Explanation, rounded, shapesOf } from './debug-shapes';
import { abilityNumbers, Mover } from './mover';
import { Answer, send } from './numbers';
import type { Abilities, Point } from './scene-types';

/** The share of that level segment, 0 to 1, before it hits the game's geometry; null if it is clear. */
export type Cast = (from: Point, to: Point, height: number) => number | null;

/** Lengths are in the game's own unit. */
export interface ProberOptions {
  speed: number;
  /** An upright square box, 0.6 wide by default. Heights that are left out keep a person's proportions. */
  body?: { width?: number; height?: number; crouched?: number; jump?: number };
  abilities?: Pick<Abilities, 'jump' | 'crawl' | 'squeeze'>;
  cast: Cast;
}

export type ProberAction = 'walk' | 'jump' | 'crawl' | 'squeeze' | 'go-around' | 'arrived' | 'stuck';

export interface ProberMove {
  velocity: Point;
  action: ProberAction;
  /** The height of its feet above the ground. */
  feet: number;
  /** Built on use. */
  readonly why: string;
}

/** A body with no map, which feels its way. It holds engine memory until it is disposed. */
export interface Prober {
  /** What to do for the coming `dt` seconds. If `cast` throws, it is as if this had not been called. */
  update(dt: number, at: PointLike, goal: PointLike): ProberMove;
  /** What it had in mind in the last update. */
  explain(): Explanation;
  dispose(): void;
  [Symbol.dispose](): void;
}

/** In the order of the core's game::ProberAction. */
const reasons: Record<ProberAction, string> = {
  walk: 'Walks straight at its goal.',
  jump: 'The upper probes missed, so it jumps.',
  crawl: 'The lower probes missed, so it crawls.',
  squeeze: 'Has found a slit, so it squeezes through.',
  'go-around': 'Is obstructed, so it goes round',
  arrived: 'Is at its goal.',
  stuck:
    'Keeps being obstructed without getting nearer. It tries again once it, its goal or the obstacle has moved.',
};
const actions = Object.keys(reasons) as ProberAction[];

function reasonFor(action: ProberAction, sidestep: number): string {
  if (action !== 'go-around') return reasons[action];
  return `${reasons[action]}, ${rounded(Math.abs(sidestep))} to its ${sidestep < 0 ? 'right' : 'left'}.`;
}

class CoreProber extends Mover implements Prober {
  readonly #cast: Cast;
  #last: ProberMove | undefined;

  constructor(core: Core, settings: number[], cast: Cast) {
    super(core, ['prober', 'ProberHandle'], settings);
    this.#cast = cast;
  }

  update(dt: number, at: PointLike, goal: PointLike): ProberMove {
    const { core } = this.owned;
    const cast = this.#cast;
    function share(x: number, y: number, toX: number, toY: number, height: number): number {
      const given: unknown = cast([x, y], [toX, toY], height);
      // The core refuses NaN.
      return given === null ? 1 : typeof given === 'number' ? given : Number.NaN;
    }
    send(core, readNumber(dt, 'dt'), readPosition(at, 'at'), readPosition(goal, 'goal'));
    const answer = new Answer(
      this.owned.whileCallingBack((handle) => withCallback(core, share, () => handle.step())),
    );
    const [velocity, action, feet, sidestep] = [
      answer.point(),
      actions[answer.number()],
      answer.number(),
      answer.number(),
    ];
    this.#last = {
      velocity,
      action,
      feet,
      get why() {
        return reasonFor(action, sidestep);
      },
    };
    return this.#last;
  }

  explain(): Explanation {
    const answer = this.explanationOf(0, 'prober');
    return {
      why: this.#last?.why ?? 'Has not set out.',
      shapes: shapesOf(
        ['line', 'Way round', answer.points()],
        ['segments', 'Probes that hit', answer.points()],
        ['segments', 'Probes that missed', answer.points()],
      ),
    };
  }
}

/** @internal */
export function createProber(core: Core, options: ProberOptions): Prober {
  const {
    speed,
    body = {},
    abilities,
    cast,
  } = readRecord(options, 'options', ['speed', 'body', 'abilities', 'cast']);
  const {
    width = 0.6,
    height,
    crouched,
    jump,
  } = readRecord(body, 'body', ['width', 'height', 'crouched', 'jump']);
  if (typeof cast !== 'function') refuse('cast', 'must be a function of from, to and height.');
  const settings = [
    readNumber(speed, 'speed'),
    readNumber(width, 'body.width'),
    readOptional(height, 'body.height'),
    readOptional(crouched, 'body.crouched'),
    readOptional(jump, 'body.jump'),
    ...abilityNumbers(abilities),
  ];
  return new CoreProber(core, settings, cast);
}
