import type { Score } from '../../wasm/engine/scene-types';
import { partnersOf } from '../player/comparison';
import { Editor } from './editor';

export interface VariantScore extends Score {
  variantIndex: number;
  variant: string;
  colour: string;
}

/** The agents whose results matter: in a comparison, the compared ones and then their partners; else all. */
export function contestantsOf({ player, frame }: Editor): string[] {
  const cast = frame.agents.map(({ spec }) => spec);
  const compared = player.compare?.agents;
  return compared ? [...compared, ...partnersOf(compared, cast)] : [...new Set(cast.map(({ id }) => id))];
}

/** Search nodes between two looks at the clock. */
const sliceBudget = 3000;

/** Scores for as long as `hasTime` allows. After true, and until a run moves on, `scoresOf` is immediate. */
export function workOnScores({ player }: Editor, hasTime: () => boolean): boolean {
  return player.variants.every(({ run }) => {
    while (!run.workOnScores(sliceBudget)) if (!hasTime()) return false;
    return true;
  });
}

/** In a comparison, the compared agents of every run come first, so that row `n` is of run `n`. */
export function scoresOf(editor: Editor): VariantScore[] {
  const { variants, compare } = editor.player;
  const contestants = new Set(contestantsOf(editor));
  const scores = variants.flatMap(({ run, label }, variantIndex) =>
    run
      .scores()
      .filter(({ agent }) => contestants.has(agent))
      .map((score) => ({
        ...score,
        variantIndex,
        variant: label,
        colour: editor.colourOf(score.agent, variantIndex),
      })),
  );
  const isCompared = ({ agent }: Score) => Number(compare?.agents.includes(agent) ?? false);
  return scores.sort((a, b) => isCompared(b) - isCompared(a));
}

/** The scores at a later time, from a run of their own. */
export function scoresAt(editor: Editor, until: number): VariantScore[] {
  const scout = new Editor(editor.engine, editor.scene);
  try {
    scout.theme = editor.theme;
    scout.seek(until);
    scout.settle();
    return scoresOf(scout);
  } finally {
    scout.dispose();
  }
}
