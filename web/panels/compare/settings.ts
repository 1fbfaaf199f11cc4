// The settings that a comparison can vary.
import type { Catalogue, Param } from '../../../wasm/engine/live-types';
import type { Json, Scene, SceneAgent } from '../../../wasm/engine/scene-types';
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

function choicesOf({ kind, name, options }: Param): Json[] | undefined {
  if (name === 'moves') return [4, 8];
  return kind === 'flag' ? [false, true] : options?.length ? options.map((option) => option.name) : undefined;
}

function variablesIn(params: Param[], values: Values, prefix: string): Variable[] {
  return activeParams(params, values).flatMap((param) => {
    const path = prefix + param.name;
    const value = values[param.name] ?? param.default;
    if (param.kind === 'record')
      return variablesIn(param.parts ?? [], isRecord(value) ? value : {}, `${path}.`);
    const choices = choicesOf(param);
    const varies = choices !== undefined || param.kind === 'number' || param.kind === 'integer';
    return varies && !['task.type', 'colour'].includes(path)
      ? [{ path, param, choices, present: value as Json | undefined }]
      : [];
  });
}

export function variablesOf(catalogue: Catalogue, scene: Scene, agent: SceneAgent): Variable[] {
  const own = variablesIn(catalogue.agent, agent, '');
  const ofTask = ({ path }: Variable) => Number(path.startsWith('task.'));
  return [
    ...own.sort((a, b) => ofTask(b) - ofTask(a)),
    ...variablesIn(catalogue.map, { ...scene.map }, 'map.'),
  ];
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
