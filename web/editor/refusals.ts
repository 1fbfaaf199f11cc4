// The engine names the field at fault by its path. People who changed it with a control know it by its name.
import type { HeadoffError } from '../../wasm/engine/error';
import type { Edit, Scene } from '../../wasm/engine/scene-types';
import { settingName } from '../player/names';

/** What was handed to the engine. */
export interface Attempt {
  scene: Scene;
  edits?: Edit[];
}

type Step = string | number;

const itemNouns: Record<string, string | undefined> = {
  boxes: 'box',
  through: 'route point',
  patrol: 'patrol point',
  points: 'corner',
  area: 'corner',
  size: 'side',
  loot: 'jewel',
  children: 'child',
  and: 'condition',
  hideFrom: 'watcher',
  values: 'compared value',
};

function stepsOf(path: string): Step[] {
  const steps = path.matchAll(/\[(\d+)\]|[^.[\]]+/g);
  return [...steps].map(([key, index]) => (index === undefined ? key : Number(index)));
}

/** The agent whose field it is, if any, and the path as the scene or that agent would spell it. */
function locateInEdit(edit: Edit | undefined, [key, ...rest]: Step[]): { agent?: string; steps: Step[] } {
  if (edit && 'key' in edit) return { steps: [edit.key, ...rest] };
  if (edit?.type === 'add') return { agent: edit.agent.id, steps: rest };
  if (edit?.type === 'change') return { agent: edit.agent, steps: rest };
  return { steps: key === undefined ? [] : [key, ...rest] };
}

function locate(steps: Step[], { scene, edits = [] }: Attempt): { agent?: string; steps: Step[] } {
  const [root, index, ...rest] = steps;
  if (root === 'edit') return locateInEdit(edits.at(-1), steps.slice(1));
  if (typeof index !== 'number') return { steps };
  if (root === 'inputs') return locateInEdit(scene.inputs?.[index], rest);
  return root === 'agents' ? { agent: scene.agents?.[index]?.id, steps: rest } : { steps };
}

/** `doors[1].timetable.closed` gives "the closed time of door 2". */
function subjectOf(path: string, attempt: Attempt): string {
  const { agent, steps } = locate(stepsOf(path), attempt);
  const items = steps.flatMap((step, at) => {
    const list = String(steps[at - 1]);
    return typeof step === 'number' ? [`${itemNouns[list] ?? list.replace(/s$/, '')} ${step + 1}`] : [];
  });
  const endsInSetting = typeof steps.at(-1) === 'string';
  const setting = endsInSetting ? [`the ${settingName(steps.join('.')).toLowerCase()}`] : [];
  const owner = agent ? [`“${agent}”`] : [];
  return [...setting, ...items.reverse(), ...owner].join(' of ') || 'the change';
}

function inWords(message: string, path: string, attempt: Attempt): string {
  const complaint = message
    .slice(path.length)
    .replace(/^ is not a known key\..*/, ' does not apply to it.')
    .replace(
      /^ does not fit "[^"]*": ((\S+) .*)/,
      (_, cause, causePath) => ` does not fit: ${inWords(cause, causePath, attempt)}`,
    );
  return subjectOf(path, attempt) + complaint;
}

/** The error's message, with words in place of its path. */
export function refusalOf({ field, message }: HeadoffError, attempt: Attempt): string {
  if (field === '' || !message.startsWith(`${field} `)) return message;
  const words = inWords(message, field, attempt);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
