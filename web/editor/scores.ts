import type { Score } from '../../wasm/engine/scene-types';
import { Editor } from './editor';

export interface VariantScore extends Score {
  variantIndex: number;
  variant: string;
  colour: string;
}

/** In a comparison, only the compared agents are scored. */
export function scoresOf(editor: Editor): VariantScore[] {
  const { variants, compare } = editor.player;
  return variants.flatMap(({ run, label }, variantIndex) =>
    run
      .scores()
      .filter(({ agent }) => compare?.agents.includes(agent) ?? true)
      .map((score) => ({
        ...score,
        variantIndex,
        variant: label,
        colour: editor.colourOf(score.agent, variantIndex),
      })),
  );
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
