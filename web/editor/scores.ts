import type { Score } from '../../wasm/engine/scene-types';
import { Editor } from './editor';

export interface TakeScore extends Score {
  take: number;
  variant: string;
  colour: string;
}

/** In a comparison, only the compared agents are scored. */
export function scoresOf(editor: Editor): TakeScore[] {
  const { takes, compare } = editor.player;
  return takes.flatMap(({ run, label }, take) =>
    run
      .scores()
      .filter(({ agent }) => compare?.agents.includes(agent) ?? true)
      .map((score) => ({ ...score, take, variant: label, colour: editor.colourOf(score.agent, take) })),
  );
}

/** The scores at a later time, from a run of their own. */
export function scoresAt(editor: Editor, until: number): TakeScore[] {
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
