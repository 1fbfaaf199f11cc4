// Reading and changing values by the engine's declarations of them.
import type { Param } from '../../wasm/engine/live-types';
import type { Point } from '../../wasm/engine/scene-types';
import type { Values } from './patch';

export { isRecord, type Values } from './patch';

/** What a required setting is filled with when nobody has chosen yet. */
export interface Suggestions {
  /** The ids that an `agent` setting may name, likeliest first. */
  agents: string[];
  cell: Point;
}

/** A declaration of the page's own, such as a tool's option. */
export function setting(
  name: string,
  kind: Param['kind'],
  description: string,
  more: Partial<Param> = {},
): Param {
  return { name, kind, description, required: false, advanced: false, ...more };
}

export function choice(name: string, description: string, names: string[]): Param {
  const options = names.map((option) => ({ name: option, description: '', params: [] }));
  return setting(name, 'choice', description, { default: names[0], options });
}

export function chosenOption(
  param: Param,
  values: Values,
): NonNullable<Param['options']>[number] | undefined {
  const name = values[param.name] ?? param.default;
  return param.options?.find((option) => option.name === name);
}

/** The settings in force: each choice is followed by those that its chosen option adds. */
export function activeParams(params: Param[], values: Values): Param[] {
  return params.flatMap((param) => [
    param,
    ...activeParams(chosenOption(param, values)?.params ?? [], values),
  ]);
}

/** The same declarations, in which `script` is a choice among these names. */
export function withScriptChoices(params: Param[], names: string[]): Param[] {
  if (names.length === 0) return params;
  return params.map((param) => {
    if (param.name === 'script') return choice('script', 'Its code is in the Code panel.', names);
    const options = param.options?.map((option) => ({
      ...option,
      params: withScriptChoices(option.params, names),
    }));
    return { ...param, options };
  });
}

export function withDefaults(params: Param[], values: Values): Values {
  const defaults = activeParams(params, values).filter((param) => param.default !== undefined);
  return { ...Object.fromEntries(defaults.map((param) => [param.name, param.default])), ...values };
}

export function suggestedValue(param: Param, suggestions: Suggestions): unknown {
  if (param.default !== undefined && param.default !== null) return param.default;
  switch (param.kind) {
    case 'number':
    case 'integer':
      return Math.min(Math.max(1, param.least ?? 1), param.most ?? Infinity);
    case 'flag':
      return false;
    case 'text':
      return '';
    case 'choice':
      return param.options?.[0]?.name;
    case 'cell':
    case 'point':
      return suggestions.cell;
    case 'agent':
      return suggestions.agents[0];
    case 'record':
      return conform(param.parts ?? [], {}, suggestions);
    case 'list':
      return (param.parts ?? []).map((item) => suggestedValue(item, suggestions) ?? suggestions.cell);
    case 'custom':
      return undefined;
  }
}

function accepts(param: Param, value: unknown): boolean {
  // A cell's part is what else may stand for the place: the id of a node.
  if (param.kind === 'cell' || param.kind === 'point') return Array.isArray(value) || Boolean(param.parts);
  return param.kind !== 'choice' || (param.options ?? []).some((option) => option.name === value);
}

/** Drops the keys that no longer apply after a choice changed, and fills those that are now required. */
export function conform(params: Param[], values: Values, suggestions: Suggestions): Values {
  const result: Values = {};
  const take = (param: Param): void => {
    const given = values[param.name];
    const kept = given !== undefined && accepts(param, given) ? given : undefined;
    const value = kept ?? (param.required ? suggestedValue(param, suggestions) : undefined);
    if (value !== undefined) result[param.name] = value;
    chosenOption(param, result)?.params.forEach(take);
  };
  params.forEach(take);
  return result;
}

/** "loopLimit" gives "Loop limit". */
export function labelOf(name: string): string {
  const words = name.replace(/([a-z])([A-Z])/g, '$1 $2').replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

export const isMeshSearch = (algorithm: unknown) => algorithm === 'polyanya' || algorithm === 'funnel';
