// What the scoreboard says, apart from how it looks.
import type { AgentView } from '../../../wasm/engine/live-types';
import type { Outcome, Score } from '../../../wasm/engine/scene-types';
import type { Editor } from '../../editor/editor';
import { contestantsOf, scoresOf } from '../../editor/scores';
import { listedOptionName } from '../../player/names';
import { isMeshSearch, labelOf } from '../../player/params';
import type { VariantRun } from '../../player/variant-run';

export interface Row {
  variantIndex: number;
  agent: string;
  colour: string;
  name: string;
  /** A second line under the name. */
  detail: string;
  result: string;
  /** Over the best possible; `best` for none. */
  excess: string;
  searches: number;
  expanded: number;
  verdict: string;
}

export interface Board {
  /** The heading of the results. */
  measure: 'Time' | 'Cost' | 'Result';
  /** One for each run, with a title when its rows are named after agents. */
  groups: { title: string; rows: Row[] }[];
  unlisted: number;
}

/** A score beside the agent that earned it. */
interface Entry extends Score {
  view: AgentView;
}

const mostRows = 24;
const fewestRowsInRun = 3;
const methodSettings = ['method', 'algorithm', 'traffic', 'steering'];
const outcomeWords: Partial<Record<Outcome, string>> = { running: '…', 'no-path': 'no path' };

function methodName(method: string): string {
  const nameOf = (word: string) =>
    methodSettings.map((setting) => listedOptionName(setting, word)).find(Boolean) ?? labelOf(word);
  return method.split(', ').map(nameOf).join(', ');
}

/** "ran as A*", for a walker whose search was swapped for another. */
export function swapOf({ method }: Score, { spec: { task } }: AgentView): string {
  const ran = listedOptionName('algorithm', method);
  const asked = task?.algorithm ?? 'auto';
  return ran && method !== 'script' && asked !== 'auto' && asked !== method ? `ran as ${ran}` : '';
}

/** For a compared agent that has no best possible, such as a thief: how it ended. */
function plainScore({ run }: VariantRun, agent: string): Score {
  const { outcome, time, why, searches, expanded } = run.inspect(agent);
  const value = outcome === 'arrived' || outcome === 'caught' ? time : null;
  const unknown = { method: '', best: null, hindsight: false };
  return { ...unknown, agent, outcome, measure: 'time', value, searches, expanded, verdict: why };
}

/** A path costs the same at any speed, so speeds are compared by the time taken. */
function timed(score: Score, { run }: VariantRun): Score {
  if (score.measure === 'time') return score;
  const { outcome, time } = run.inspect(score.agent);
  const value = outcome === 'running' || score.value === null ? null : time;
  const best = value && score.value && score.best && (value * score.best) / score.value;
  return { ...score, measure: 'time', value, best };
}

function entriesOf(editor: Editor): Entry[][] {
  const { variants, compare } = editor.player;
  const scores = scoresOf(editor);
  const contestants = contestantsOf(editor);
  return variants.map((variant, index) => {
    const views = new Map(variant.frame.agents.map((view) => [view.id, view]));
    const own = scores.filter(({ variantIndex }) => variantIndex === index);
    const scored = new Map<string, Score>(own.map((score) => [score.agent, score]));
    return contestants.flatMap((id) => {
      const view = views.get(id);
      const score = view && (scored.get(id) ?? (compare?.agents.includes(id) && plainScore(variant, id)));
      return score ? [{ ...(compare?.setting === 'speed' ? timed(score, variant) : score), view }] : [];
    });
  });
}

function isCaught(target: string | undefined, entries: Entry[]): boolean {
  return entries.some(({ outcome, view }) => outcome === 'caught' && view.spec.task?.target === target);
}

/** The word for a result that is not a number, if there is one. */
function wordFor(entry: Entry, fellows: Entry[], variant: VariantRun): string | undefined {
  const { agent, outcome, value, view } = entry;
  if (view.spec.task?.type === 'go' && variant.collisionOf(agent)) return 'collided';
  const isHunted = fellows.some((fellow) => fellow.view.spec.task?.target === agent);
  if (isHunted && outcome === 'arrived' && !view.present && entry.best === null) return 'got away';
  if (value !== null) return undefined;
  if (entry.method === 'flee' && outcome === 'running') return 'free';
  if (outcome === 'arrived') return 'collided';
  if (outcome === 'missed' && isCaught(view.spec.task?.target, fellows)) return 'beaten';
  if (outcome === 'stopped' && isCaught(agent, fellows)) return 'caught';
  return outcomeWords[outcome] ?? outcome;
}

function amountOf({ value, measure, method }: Score, heading: Board['measure']): string {
  if (method === 'flee') return `lasted ${value?.toFixed(1)} s`;
  if (measure === 'time') return `${value?.toFixed(1)} s`;
  const cost = String(Number(value?.toFixed(2)));
  return heading === 'Cost' ? cost : `cost ${cost}`;
}

const isSame = (value: number, best: number) => Math.abs(value - best) <= 1e-6 * Math.max(1, best);

/** `best` would read as "the winner", so it is kept for runs that share one best possible. */
function excessOf({ value, best, method }: Score, sharesBest: boolean): string {
  // For one who flees, longer is better, and poor pursuers let it outlast its `best`.
  if (value === null || best === null || method === 'flee') return '';
  if (isSame(value, best)) return sharesBest ? 'best' : '0%';
  if (best === 0) return '';
  const percent = 100 * (value / best - 1);
  return `${percent < 0 ? '−' : '+'}${Math.abs(percent).toFixed(Math.abs(percent) < 10 ? 1 : 0)}%`;
}

function headingOf(entries: Entry[]): Board['measure'] {
  const measures = new Set(entries.map(({ measure }) => measure));
  if (measures.size > 1) return 'Result';
  return measures.has('time') ? 'Time' : 'Cost';
}

/** Beside a search of the mesh, those of the grid are measured by the true shortest way too. */
function onOneScale(entries: Entry[][]): Entry[][] {
  const onMesh = entries.flat().filter(({ method }) => isMeshSearch(method));
  const rescaled = (entry: Entry) => {
    const best = onMesh.find(({ agent }) => agent === entry.agent)?.best ?? null;
    return best !== null && entry.best !== null && best < entry.best ? { ...entry, best } : entry;
  };
  return entries.map((each) => each.map(rescaled));
}

export function boardOf(editor: Editor): Board {
  const { variants, compare } = editor.player;
  const entries = compare?.setting === 'task.algorithm' ? onOneScale(entriesOf(editor)) : entriesOf(editor);
  const all = entries.flat();
  const measure = headingOf(all);
  const namesAgents = entries.some(({ length }) => length > 1);
  const methodsDiffer = new Set(all.map(({ method }) => method)).size > 1;
  const sharesBest = ({ agent, best }: Entry) =>
    all.every((other) => other.agent !== agent || other.best === null || isSame(other.best, best ?? 0));

  const rowOf = (entry: Entry, variantIndex: number): Row => {
    const variant = variants[variantIndex];
    const { agent, searches, expanded, verdict } = entry;
    const word = wordFor(entry, entries[variantIndex], variant);
    const method = methodName(entry.method);
    return {
      variantIndex,
      agent,
      colour: editor.colourOf(agent, variantIndex),
      name: namesAgents ? agent : variant.name || method,
      detail: compare ? swapOf(entry, entry.view) : namesAgents && methodsDiffer ? method : '',
      result: word ?? amountOf(entry, measure),
      excess: word ? '' : excessOf(entry, sharesBest(entry)),
      searches,
      expanded,
      verdict,
    };
  };
  const room = Math.max(fewestRowsInRun, Math.floor(mostRows / variants.length));
  const groups = entries.map((each, variantIndex) => ({
    title: namesAgents ? variants[variantIndex].name : '',
    rows: each
      .filter(({ outcome }, place) => place < room || outcome === 'caught')
      .map((entry) => rowOf(entry, variantIndex)),
  }));
  return { measure, groups, unlisted: all.length - groups.flatMap(({ rows }) => rows).length };
}
