// What has happened, in words.
import type { AgentView } from '../../wasm/engine/live-types';
import type { Outcome } from '../../wasm/engine/scene-types';
import { progressOfCrowds } from '../editor/crowds';
import type { Editor } from '../editor/editor';
import { contestantsOf } from '../editor/scores';

export interface Remark {
  who: string;
  colour: string;
  text: string;
  outcome?: Outcome;
}

interface Ending extends Remark {
  time: number;
}

const mostWatchedAgents = 12;

/** Standing about, or coming to the end of a route, is no news. */
function isNews({ outcome, present, spec }: AgentView): boolean {
  if (outcome === 'stopped') return present;
  return (
    outcome !== 'running' && (outcome !== 'arrived' || !['route', 'idle'].includes(spec.task?.type ?? 'idle'))
  );
}

/** A run's name alone stands for the compared agent, and must not seem to describe another. */
function speakerOf(agent: string, compared: string[] | undefined, runName: string): string {
  if (!compared) return agent;
  if (!compared.includes(agent))
    return `${agent} (${compared.length === 1 ? compared[0] : 'the others'}: ${runName})`;
  return compared.length === 1 ? runName : `${agent} (${runName})`;
}

function endingOf(editor: Editor, index: number, agent: string): Ending {
  const variant = editor.player.variants[index];
  const { time, why, outcome } = variant.run.inspect(agent);
  const collision = outcome === 'arrived' && variant.collisionOf(agent);
  const other = collision && (collision.agent === agent ? collision.with : collision.agent);
  return {
    who: speakerOf(agent, editor.player.compare?.agents, variant.name),
    colour: editor.colourOf(agent, index),
    text: collision ? `${why} But it collided with ${other} at ${Number(collision.time.toFixed(2))} s.` : why,
    outcome,
    time: time ?? 0,
  };
}

function agentEndings(editor: Editor, tells: (agent: AgentView) => boolean): Ending[] {
  const contestants = new Set(contestantsOf(editor));
  // In a large cast, a catch or a failure must not be crowded out by arrivals.
  const isRoutine = ({ outcome }: AgentView) => Number(outcome === 'arrived' || outcome === 'missed');
  return editor.player.variants.flatMap(({ frame }, index) =>
    frame.agents
      .filter((agent) => contestants.has(agent.id) && tells(agent))
      .sort((a, b) => isRoutine(a) - isRoutine(b))
      .slice(0, mostWatchedAgents)
      .map(({ id }) => endingOf(editor, index, id)),
  );
}

function crowdEndings(editor: Editor): Ending[] {
  const crowds = progressOfCrowds(editor);
  return crowds.flatMap(({ outcome, time, why }, index) => {
    const who = crowds.length === 1 ? 'Crowd' : `Crowd ${index + 1}`;
    return why ? [{ who, colour: editor.theme.muted, text: why, outcome, time: time ?? 0 }] : [];
  });
}

/** Those who have come to an end, the story first. A run that has ended always has one. */
export function outcomesOf(editor: Editor): Remark[] {
  const halt = editor.player.variants.find((variant) => variant.halt)?.halt;
  if (halt) return [{ who: 'Memory limit', colour: editor.theme.muted, text: halt.why, outcome: 'stopped' }];
  const news = [...agentEndings(editor, isNews), ...crowdEndings(editor)];
  const endedQuietly = news.length === 0 && editor.player.finished && editor.time > 0;
  const endings = endedQuietly ? agentEndings(editor, () => true) : news;
  // A catch is told from the pursuer's side, and those who miss because of it are not the story.
  const rank = ({ outcome, time }: Ending) => time + (outcome === 'caught' ? 1 : 0);
  return endings.sort((a, b) => rank(b) - rank(a));
}

export function reasonOf(editor: Editor): Remark | undefined {
  const id = editor.selected?.id;
  const text = id && editor.run.inspect(id).why;
  return id && text
    ? { who: editor.player.focused.name || id, colour: editor.colourOf(id), text }
    : undefined;
}

/** A tool's hint and the latest outcome share the caption. The newer of the two has it. */
export class Caption {
  private hint?: string;
  /** The outcome that was already known when the tool was picked. */
  private staleNews?: string;

  choose(outcome: Remark | undefined, hint: string | undefined): Remark | undefined {
    if (hint !== this.hint) this.staleNews = outcome?.text;
    else if (outcome?.text !== this.staleNews) this.staleNews = undefined;
    this.hint = hint;
    const isFresh = outcome?.text !== undefined && outcome.text !== this.staleNews;
    return hint && !isFresh ? { who: '', colour: '', text: hint } : outcome;
  }
}
