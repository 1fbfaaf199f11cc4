// What the teacher has filled in.

import { candidatesFor, sceneToSet } from '../../../wasm/challenge/from-scene';
import type { Scene } from '../../../wasm/engine/scene-types';
import { type ScriptKind, scriptKindOf } from '../../../wasm/engine/script-tasks';
import { starters } from '../../editor/starters';
import { partnersOf } from '../../player/comparison';
import { type MarkRow, marksOf, usualRows } from './mark-rows';

export const kindTitles: Record<ScriptKind, string> = {
  aim: 'A pursuer',
  search: 'A whole search',
  heuristic: 'A heuristic',
  steer: 'A steering rule',
};

export interface Draft {
  title: string;
  brief: string;
  kind: ScriptKind;
  /** The agents that the student's code drives. */
  ids: string[];
  starter: string;
  seedCount: number;
  until: number;
  rows: MarkRow[];
}

export const kindsFor = (scene: Scene): ScriptKind[] =>
  (Object.keys(kindTitles) as ScriptKind[]).filter((kind) => candidatesFor(scene, kind).length > 0);

/** It goes to the agents that already run such a script, or else to those that are compared, or else to the first. */
export function usualFor(scene: Scene, kind: ScriptKind): Pick<Draft, 'kind' | 'ids' | 'starter' | 'rows'> {
  const candidates = candidatesFor(scene, kind);
  const chosen = [
    candidates.filter(({ task }) => scriptKindOf(task) === kind),
    candidates.filter(({ id }) => scene.compare?.agents.includes(id)),
  ].find((group) => group.length > 0);
  const first = (chosen ?? candidates.slice(0, 1)).map(({ id }) => id);
  // A team shares its catch, so a built-in team-mate would earn the student's marks.
  const mates = partnersOf(first, candidates);
  return { kind, ids: [...first, ...mates], starter: starters[kind], rows: usualRows(kind) };
}

export const isHelped = (scene: Scene, { kind, ids }: Draft): boolean =>
  kind === 'aim' && partnersOf(ids, candidatesFor(scene, kind)).length > 0;

export function firstDraft(scene: Scene): Draft {
  const kinds = kindsFor(scene);
  const scripted = kinds.find((kind) => scene.agents?.some(({ task }) => scriptKindOf(task) === kind));
  return {
    title: scene.title ?? '',
    brief: '',
    seedCount: 10,
    until: 60,
    ...usualFor(scene, scripted ?? kinds[0]),
  };
}

/** Not yet validated. */
export function challengeOf(
  scene: Scene,
  { title, brief, kind, ids, starter, seedCount, until, rows }: Draft,
): unknown {
  return {
    challenge: 1,
    title,
    brief,
    starter,
    scenes: [sceneToSet(scene, kind, ids)],
    seeds: Array.from({ length: seedCount }, (_, index) => index + 1),
    until,
    marks: marksOf(rows),
  };
}
