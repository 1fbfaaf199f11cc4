// From a run that went badly, a small scene that goes badly in the same way.
import { readInteger, readRecord, refuse } from '../engine/arguments';
import type { Core } from '../engine/core';
import { HeadoffError } from '../engine/error';
import type { Scene, SceneAgent } from '../engine/scene-types';
import { readScene, tickAt, variantsOf } from '../engine/scenes';
import { judgeScene, trialScene, type Verdict } from '../engine/trials';
import { referenceComparison, withVariants } from '../engine/trials-reference';
import { type Fault, faultOf, isClean } from './fault';
import { reductions, sizeOf } from './reductions';
import type { ShrinkOptions, Shrunk } from './types';

const mostRuns = 5000;
const usualSpeed = 4;

function checkOptions(core: Core, options: ShrinkOptions): void {
  const { seed, until, onProgress } = readRecord(options, 'options', [
    'seed',
    'variant',
    'until',
    'onProgress',
  ]);
  if (seed !== undefined) readInteger(seed, 'seed', 0, Number.MAX_SAFE_INTEGER);
  if (until !== undefined) tickAt(core, until, 'until');
  if (onProgress !== undefined && typeof onProgress !== 'function')
    refuse('onProgress', 'must be a function.');
}

function scoredAgents({ agents = [], compare }: Scene): SceneAgent[] {
  return agents.filter(({ id, task }) =>
    compare ? compare.agents.includes(id) : (task?.target ?? task?.to),
  );
}

/** Without what describes the old map. */
function bare({ title, description, topic, notes, view, ...scene }: Scene): Scene {
  const { generator, ...map } = scene.map;
  return { ...scene, map };
}

/** The scene with the variant at fault first, and then the best of the others or else the best built in. */
function pairedWithRival(core: Core, scene: Scene, { variant, until }: ShrinkOptions): Scene {
  const verdicts = judgeScene(core, scene, until);
  const own = variant === undefined ? 0 : verdicts.findIndex((verdict) => verdict.variant === variant);
  if (own < 0) refuse('variant', `must be one of ${verdicts.map((each) => `"${each.variant}"`).join(', ')}.`);
  const [rival] = verdicts
    .filter((verdict, index) => index !== own && verdict.success)
    .sort((a, b) => Number(isClean(b)) - Number(isClean(a)) || (a.time ?? 0) - (b.time ?? 0));
  if (rival) return withVariants(scene, [own, verdicts.indexOf(rival)]);
  const alone = variantsOf(core, scene)[own].scene;
  const compare = referenceComparison(alone, scoredAgents({ ...alone, compare: scene.compare }));
  return compare ? { ...alone, compare } : withVariants(scene, [own]);
}

/** Undefined also for a scene that the change has made invalid, such as one whose target is gone. */
function signOf(fault: Fault, core: Core, scene: Scene, until: number | undefined): string | undefined {
  try {
    const [own, rival] = judgeScene(core, fault.needsRival ? scene : withVariants(scene, [0]), until);
    return fault.showsIn(own, rival);
  } catch (error) {
    if (error instanceof HeadoffError && error.code === 'invalid') return undefined;
    throw error;
  }
}

function presented(scene: Scene, from: Scene, why: string): Scene {
  const title = `Shrunk from ${sizeOf(from).join('×')} to ${sizeOf(scene).join('×')}`;
  return { ...scene, title, description: why };
}

/** Yields the smallest so far after every run. It ends when no single change keeps the fault. */
export function* eachShrinking(core: Core, given: Scene, options: ShrinkOptions = {}): Generator<Shrunk> {
  checkOptions(core, options);
  const { seed, until } = options;
  const start = bare(seed === undefined ? readScene(core, given) : trialScene(core, given, seed));
  let scene = pairedWithRival(core, start, options);
  const [own, rival]: Verdict[] = judgeScene(core, scene, until);
  const fault = faultOf(own, rival, scoredAgents(scene)[0].speed ?? usualSpeed);
  let why = fault.showsIn(own, rival) ?? own.why;
  let shown = presented(scene, start, why);
  let runs = 1;
  yield { scene: shown, fault: fault.kind, why, runs };

  for (let stage = 0; stage < reductions.length; ) {
    const before = scene;
    for (const change of reductions[stage](before)) {
      const smaller = change(scene);
      if (!smaller) continue;
      const sign = signOf(fault, core, smaller, until);
      if (sign !== undefined) [scene, why, shown] = [smaller, sign, presented(smaller, start, sign)];
      yield { scene: shown, fault: fault.kind, why, runs: ++runs };
      if (runs === mostRuns) return;
    }
    stage = scene === before ? stage + 1 : 0;
  }
}

export function shrink(core: Core, scene: Scene, options?: ShrinkOptions): Shrunk {
  let smallest!: Shrunk;
  for (smallest of eachShrinking(core, scene, options)) options?.onProgress?.(smallest);
  return { ...smallest, scene: readScene(core, smallest.scene) };
}
