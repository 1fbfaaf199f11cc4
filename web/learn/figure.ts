// The course uses nothing of Headoff but the public element, and these types of it.
import type { HeadoffSceneElement, ScoreRow } from '../element';

export type Figure = HeadoffSceneElement;
export type Scene = NonNullable<Figure['scene']>;
export type { ScoreRow };

/** One section of a lesson: a figure, and the prose and controls that belong to it. */
export interface Section {
  element: HTMLElement;
  figure: Figure;
  /** Calls the listener now and after each change, with the scores as they will be when the run ends. */
  onScores(listener: (rows: ScoreRow[]) => void): void;
  /** Calls the listener now, and whenever the reader starts again. */
  onStart(listener: () => void): void;
}

const longestRun = 60;

export function sectionOf(element: HTMLElement, figure: Figure): Section {
  const listeners: ((rows: ScoreRow[]) => void)[] = [];
  let isDue = false;
  // A drag changes the scene many times in a frame; once is enough to run it ahead.
  const refreshSoon = () => {
    if (isDue || listeners.length === 0) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      const rows = figure.scores({ until: longestRun });
      for (const listener of listeners) listener(rows);
    });
  };
  figure.addEventListener('headoff-change', refreshSoon);
  return {
    element,
    figure,
    onScores(listener) {
      listeners.push(listener);
      refreshSoon();
    },
    onStart(listener) {
      element.querySelector('[data-reset]')?.addEventListener('click', listener);
      listener();
    },
  };
}
