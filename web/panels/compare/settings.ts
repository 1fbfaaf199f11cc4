// The settings that a comparison can vary.
import type { Catalogue, Param } from '../../../wasm/engine/live-types';
import type { Comparison, Json, Scene } from '../../../wasm/engine/scene-types';
import { activeParams, isRecord, type Values } from '../../player/params';

export interface Variable {
  /** As `compare.setting` spells it. */
  path: string;
  param: Param;
  /** Every value that it can have; undefined for a number. */
  choices?: Json[];
  present: Json | undefined;
}

const firstRunCount = 3;

function choicesOf({ kind, name, options }: Param, scripts: string[]): Json[] | undefined {
  if (name === 'script') return scripts.length > 1 ? scripts : undefined;
  if (name === 'moves') return [4, 8];
  if (kind === 'flag') return [false, true];
  const names = options
    ?.map((option) => option.name)
    .filter((each) => each !== 'script' || scripts.length > 0);
  return names?.length ? names : undefined;
}

function variablesIn(params: Param[], values: Values, prefix: string, scripts: string[] = []): Variable[] {
  return activeParams(params, values).flatMap((param) => {
    const path = prefix + param.name;
    const value = values[param.name] ?? param.default;
    if (param.kind === 'record')
      return variablesIn(param.parts ?? [], isRecord(value) ? value : {}, `${path}.`, scripts);
    const choices = choicesOf(param, scripts);
    const varies = choices !== undefined || param.kind === 'number' || param.kind === 'integer';
    return varies && !['task.type', 'colour'].includes(path)
      ? [{ path, param, choices, present: value as Json | undefined }]
      : [];
  });
}

/** Those that all the agents have, with the first one's present values. */
export function variablesOf(catalogue: Catalogue, scene: Scene, agents: string[]): Variable[] {
  const members = new Set(agents);
  const [first = [], ...others] = (scene.agents ?? [])
    .filter(({ id }) => members.has(id))
    .map((agent) => variablesIn(catalogue.agent, agent, '', Object.keys(scene.scripts ?? {})));
  const shared = first.filter(({ path, param }) =>
    others.every((own) => own.some((other) => other.path === path && other.param.options === param.options)),
  );
  const ofTask = ({ path }: Variable) => Number(path.startsWith('task.'));
  return [
    ...shared.sort((a, b) => ofTask(b) - ofTask(a)),
    ...variablesIn(catalogue.map, { ...scene.map }, 'map.'),
  ];
}

/** Values as typed, each once. */
export function readValues(text: string): Json[] {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  return [...new Set(words.map((word) => (Number.isFinite(Number(word)) ? Number(word) : word)))];
}

/** The comparison handed to other agents; nothing if they lack its setting or its values. */
export function reassigned(
  compare: Comparison,
  agents: string[],
  variables: Variable[],
): Comparison | undefined {
  const variable = variables.find(({ path }) => path === compare.setting);
  const fits = variable && compare.values.every((value) => variable.choices?.includes(value) ?? true);
  return fits ? { ...compare, agents } : undefined;
}

/** The present value and a few others. */
export function firstValues({ param, choices, present }: Variable): Json[] {
  if (choices)
    return [...new Set(present === undefined ? choices : [present, ...choices])].slice(0, firstRunCount);
  const [least, most] = [param.least ?? 0, param.most ?? Infinity];
  const usual = Number(present ?? 1);
  const near = usual === 0 ? [0, 1, 2] : [usual / 2, usual, usual * 2];
  return [
    ...new Set(
      near.map((value) =>
        Math.min(Math.max(param.kind === 'integer' ? Math.round(value) : value, least), most),
      ),
    ),
  ];
}
