import type { Param } from '../../wasm/engine/live-types';
import type { Input, SceneAgent } from '../../wasm/engine/scene-types';
import { activeParams } from '../player/params';
import { isRecord, type Values } from '../player/patch';
import type { Session } from './session';

type Rename = (id: string) => string;

function renamedValue(param: Param | undefined, value: unknown, rename: Rename): unknown {
  if (param?.kind === 'agent' && typeof value === 'string') return rename(value);
  if (param?.kind === 'record' && isRecord(value)) return renamedIn(param.parts ?? [], value, rename);
  if (param?.kind === 'list' && Array.isArray(value))
    return value.map((item) => renamedValue(param.parts?.[0], item, rename));
  return value;
}

/** Renames in every setting that is declared to name an agent. */
function renamedIn<Fields extends Values>(params: Param[], values: Fields, rename: Rename): Fields {
  const active = activeParams(params, values);
  const paramOf = (key: string) => active.find(({ name }) => name === key);
  return Object.fromEntries(
    Object.entries(values).map(([key, value]) => [key, renamedValue(paramOf(key), value, rename)]),
  ) as Fields;
}

export function renameAgent(session: Session, from: string, to: string): boolean {
  const { scene, catalogue } = session;
  const { view } = scene;
  const rename: Rename = (id) => (id === from ? to : id);
  const inAgent = (agent: SceneAgent) => ({
    ...renamedIn(catalogue.agent, agent, rename),
    id: rename(agent.id),
  });
  const inInput = (input: Input): Input => {
    if (input.type === 'add') return { ...input, agent: inAgent(input.agent) };
    if (input.type === 'change')
      return {
        ...input,
        agent: rename(input.agent),
        fields: renamedIn(catalogue.agent, input.fields, rename),
      };
    return 'agent' in input ? { ...input, agent: rename(input.agent) } : input;
  };
  const renamed = session.revise({
    ...renamedIn(catalogue.scene, scene, rename),
    agents: scene.agents?.map(inAgent),
    inputs: scene.inputs?.map(inInput),
    view: view?.selected ? { ...view, selected: rename(view.selected) } : view,
  });
  if (renamed) session.select(to);
  return renamed;
}
