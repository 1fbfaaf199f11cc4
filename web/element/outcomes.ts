// What has happened, in words.
import type { AgentView } from '../../wasm/engine/live-types';
import type { Outcome } from '../../wasm/engine/scene-types';
import type { Editor } from '../editor/editor';

export interface Remark {
  who: string;
  colour: string;
  text: string;
  outcome?: Outcome;
}

const mostWatchedAgents = 12;

/** A mover at the end of its route is no news, and a catch is told from the pursuer's side unless it ends a game. */
function isNews({ outcome, spec }: AgentView): boolean {
  const type = spec.task?.type ?? 'idle';
  if (outcome === 'stopped') return type === 'player';
  return outcome !== 'running' && (outcome === 'no-path' || !['route', 'idle'].includes(type));
}

/** The agents that have come to an end, latest first. */
export function outcomesOf(editor: Editor): Remark[] {
  const { variants, compare } = editor.player;
  const ended = variants.flatMap(({ run, frame, label }, variant) =>
    frame.agents
      .filter(({ id }) => compare?.agents.includes(id) ?? true)
      .filter(isNews)
      .slice(0, mostWatchedAgents)
      .map(({ id }) => {
        const { time, why, outcome } = run.inspect(id);
        return {
          who: compare ? label : id,
          colour: editor.colourOf(id, variant),
          text: why,
          outcome,
          time: time ?? 0,
        };
      }),
  );
  // Those who miss because of another's catch are not the story.
  const rank = ({ outcome, time }: (typeof ended)[number]) => time + (outcome === 'caught' ? 1 : 0);
  return ended.sort((a, b) => rank(b) - rank(a));
}

export function reasonOf(editor: Editor): Remark | undefined {
  const id = editor.selected?.id;
  const text = id && editor.run.inspect(id).why;
  return id && text
    ? { who: editor.player.focused.label || id, colour: editor.colourOf(id), text }
    : undefined;
}
