// The course uses nothing of Headoff but the public element, and these types of it.
import type { HeadoffSceneElement, ScoreRow } from '../element';

export type Figure = HeadoffSceneElement;
export type Scene = NonNullable<Figure['scene']>;
export type Events = ReturnType<Figure['report']>['events'];
export type { ScoreRow };

/** One section of a lesson: a figure, and the prose and controls that belong to it. */
export interface Section {
  element: HTMLElement;
  figure: Figure;
  /** Calls the listener now and after each change, with the scores as they will be when the run ends. */
  onScores(listener: (rows: ScoreRow[]) => void): void;
  /** Calls the listener now, after each change and as the figure plays, with the events of the run so far. */
  onEvents(listener: (events: Events) => void): void;
}

const longestRun = 60;
/** A report holds the whole run, so it is fetched a few times a second rather than for each frame. */
const secondsBetweenReports = 0.2;

/** Hands what it reads to its listeners, at most once in a frame, since a drag changes the scene more often. */
function feed<News>(read: () => News) {
  const listeners: ((news: News) => void)[] = [];
  let isDue = false;
  const refreshSoon = () => {
    if (isDue || listeners.length === 0) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      const news = read();
      for (const listener of listeners) listener(news);
    });
  };
  const listen = (listener: (news: News) => void) => {
    listeners.push(listener);
    refreshSoon();
  };
  return { listen, refreshSoon };
}

export function sectionOf(element: HTMLElement, figure: Figure): Section {
  let reportedAt = Number.NEGATIVE_INFINITY;
  const scores = feed(() => figure.scores({ until: longestRun }));
  const events = feed(() => {
    reportedAt = figure.time;
    return figure.report().events;
  });
  figure.addEventListener('headoff-change', scores.refreshSoon);
  figure.addEventListener('headoff-change', events.refreshSoon);
  figure.addEventListener('headoff-frame', () => {
    if (!figure.playing || Math.abs(figure.time - reportedAt) > secondsBetweenReports) events.refreshSoon();
  });
  return { element, figure, onScores: scores.listen, onEvents: events.listen };
}
