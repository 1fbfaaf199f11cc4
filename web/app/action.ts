// An action is one file, actions/<name>.action.ts, whose default export is an Action. Its heavy code is
// imported inside `run`.
import type { IconNode } from 'lucide';
import type { Editor } from '../editor/editor';
import type { Stage } from '../element/stage';

export interface ActionContext {
  editor: Editor;
  /** For what is on screen. */
  stage: Stage;
  /** Put dialogs in here: it gives them the page's colours, and keeps their keys from the map. */
  dialogs: HTMLElement;
}

export interface Action {
  title: string;
  icon: IconNode;
  /** A button of the header, or an entry of the Export menu. */
  place: 'header' | 'export';
  /** Lower comes first. */
  order: number;
  /** What it throws is shown as a message. */
  run(context: ActionContext): void | Promise<void>;
}

/** A title as part of a file's name, such as "head-him-off". */
export function fileStem(title = ''): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['scene'];
  return words.join('-').slice(0, 60);
}

export const fileName = ({ scene }: Editor, extension: string) => `${fileStem(scene.title)}.${extension}`;
