// Where minds live in a scene, and who has which.
import type { Input, Point, Scene, SceneAgent, Task } from '../../../wasm/engine/scene-types';
import { withAgentChanged } from '../../player/patch';
import type { Mind, MindKind } from './model';

export type Minds = Record<string, Mind>;

export const starters: Record<MindKind, Mind> = {
  'state-machine': { type: 'state-machine', states: [{ name: 'patrol', do: 'patrol' }] },
  'decision-tree': {
    type: 'decision-tree',
    root: { if: 'knows', yes: { do: 'search' }, no: { do: 'patrol' } },
  },
  'behaviour-tree': {
    type: 'behaviour-tree',
    root: {
      type: 'selector',
      children: [{ type: 'sequence', children: [{ if: 'knows' }, { do: 'search' }] }, { do: 'patrol' }],
    },
  },
};

const putsMinds = (input: Input): input is Input & { type: 'put' } =>
  input.type === 'put' && input.key === 'minds';

/** The recorded input that has replaced the scene's own minds by then, if any. */
function latestPut(scene: Scene, tick: number): (Input & { type: 'put' }) | undefined {
  const puts = (scene.inputs ?? []).filter(putsMinds).filter((input) => input.tick <= tick);
  return puts.sort((a, b) => a.tick - b.tick).at(-1);
}

export function mindsAt(scene: Scene, tick: number): Minds {
  const put = latestPut(scene, tick);
  return ((put ? put.value : scene.minds) as Minds | undefined) ?? {};
}

export function mindNameOf({ task }: SceneAgent): string | undefined {
  return task?.type === 'mind' && typeof task.mind === 'string' ? task.mind : undefined;
}

/** Adds or replaces one of the minds in force at that tick. */
export function withMind(scene: Scene, tick: number, name: string, mind: Mind): Scene {
  const [put, minds] = [latestPut(scene, tick), { ...mindsAt(scene, tick), [name]: mind }];
  if (!put) return { ...scene, minds };
  return {
    ...scene,
    inputs: scene.inputs?.map((input) => (input === put ? { ...put, value: minds } : input)),
  };
}

/** Renames a mind for the whole run, or with undefined deletes it. */
export function withMindRenamed(scene: Scene, from: string, to: string | undefined): Scene {
  const inMinds = (minds: unknown) => {
    const entries = Object.entries(minds ?? {}).map(([name, mind]) => [name === from ? to : name, mind]);
    const kept = entries.filter(([name]) => name !== undefined);
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  };
  const inAgent = <Fields extends Record<string, unknown>>(fields: Fields): Fields => {
    const task = fields.task as Task | null | undefined;
    return task?.type === 'mind' && task.mind === from ? { ...fields, task: { ...task, mind: to } } : fields;
  };
  const inInput = (input: Input): Input => {
    if (input.type === 'add') return { ...input, agent: inAgent(input.agent) };
    if (input.type === 'change') return { ...input, fields: inAgent(input.fields) };
    return putsMinds(input) ? { ...input, value: inMinds(input.value) } : input;
  };
  return {
    ...scene,
    minds: inMinds(scene.minds),
    agents: scene.agents?.map(inAgent),
    inputs: scene.inputs?.map(inInput),
  };
}

/** The agent keeps its target, and patrols where it used to walk, or else to `farCell` and back. */
export function withMindAssigned(scene: Scene, agent: SceneAgent, mind: string, farCell: Point): Scene {
  const old = agent.task;
  const stops = old?.through?.map((stop) => (Array.isArray(stop) ? stop : stop.at));
  const patrol = old?.patrol ?? [...(stops ?? [old?.to ?? farCell]), agent.at];
  const task = { ...(old?.type === 'mind' ? old : { type: 'mind', target: old?.target }), mind, patrol };
  return withAgentChanged(scene, agent, { ...agent, task }, (fields) => fields);
}
