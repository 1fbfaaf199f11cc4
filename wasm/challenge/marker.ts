// Plays a submission through a challenge's runs.
import type { Core } from '../engine/core';
import type { Scene } from '../engine/scene-types';
import { judgeScene, trialScene, type Verdict } from '../engine/trials';
import { withVariants } from '../engine/trials-reference';
import { besideBuiltIn, withCode } from './answer';
import type { Case, Challenge, Result } from './types';

/** Each scene as it is drawn, and then from each seed. */
export function casesOf({ scenes, seeds }: Challenge): Case[] {
  return scenes.flatMap((_, scene) => [null, ...seeds].map((seed) => ({ scene, seed })));
}

export function caseName({ scenes }: Challenge, { scene, seed }: Case): string {
  return `${scenes[scene].title ?? `Scene ${scene + 1}`}, ${seed === null ? 'as drawn' : `seed ${seed}`}`;
}

/** One run to watch or to mark, with the code beside the best built-in method. */
export function caseScene(core: Core, challenge: Challenge, which: Case, code: string): Scene {
  const drawn = withCode(besideBuiltIn(challenge.scenes[which.scene]), code);
  // Sharing the map keeps a thousand runs as small as one.
  const placed = which.seed === null ? drawn : { ...trialScene(core, drawn, which.seed), map: drawn.map };
  return { ...placed, title: `${challenge.title}: ${caseName(challenge, which)}` };
}

function standingOf(own: Verdict, builtIn: Verdict): Result['standing'] {
  if (own.outcome === 'failed') return 'failed';
  if (own.success) return 'won';
  return builtIn.success ? 'lost' : 'excused';
}

/** What does not depend on the submission is worked out once, however many are marked. */
export class Marker {
  readonly cases: Case[];
  private readonly core: Core;
  private readonly challenge: Challenge;
  private readonly prepared = new Map<Case, { scene: Scene; builtIn: Verdict }>();

  constructor(core: Core, challenge: Challenge) {
    this.core = core;
    this.challenge = challenge;
    this.cases = casesOf(challenge);
  }

  *eachResult(code: string): Generator<Result> {
    for (const which of this.cases) {
      const { scene, builtIn } = this.prepare(which);
      const [own] = judgeScene(this.core, withCode(scene, code), this.challenge.until);
      const { lateness, expanded, collisions, line } = own;
      const why =
        own.outcome === 'running' ? `It was still trying after ${this.challenge.until} s.` : own.why;
      const standing = standingOf(own, builtIn);
      yield {
        ...which,
        standing,
        lateness,
        expanded,
        builtInExpanded: builtIn.expanded,
        collisions,
        why,
        line,
      };
    }
  }

  private prepare(which: Case): { scene: Scene; builtIn: Verdict } {
    const known = this.prepared.get(which);
    if (known) return known;
    const paired = caseScene(this.core, this.challenge, which, '');
    const [builtIn] = judgeScene(this.core, withVariants(paired, [1]), this.challenge.until);
    const prepared = { scene: withVariants(paired, [0]), builtIn };
    this.prepared.set(which, prepared);
    return prepared;
  }
}
