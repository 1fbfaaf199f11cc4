// Plain JSON values: reading, comparing and patching them.
import type { Input, Scene, SceneAgent } from '../../wasm/engine/scene-types';

export type Values = Record<string, unknown>;

export function isRecord(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(values: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => (isRecord(value) ? value[key] : undefined), values);
}

export function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Makes in `target` the change that turned `before` into `after`, and keeps what else is its own. */
export function patched(target: unknown, before: unknown, after: unknown): unknown {
  if (sameJson(before, after)) return target;
  if (!isRecord(target) || !isRecord(before) || !isRecord(after)) return after;
  if (after.type !== before.type) return after;
  // One kind's settings mean nothing to another.
  if (target.type !== before.type) return target;
  const keys = new Set([...Object.keys(target), ...Object.keys(after)]);
  const entries = [...keys].map((key) => [key, patched(target[key], before[key], after[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/**
 * Changes an agent's settings for the whole run. Recorded inputs hold copies of its fields, which would
 * otherwise bring the old settings back. `tidy` drops keys that a copy can no longer have.
 */
export function withAgentChanged(
  scene: Scene,
  before: SceneAgent,
  after: SceneAgent,
  tidy: (agent: Values) => Values,
): Scene {
  const change = (agent: Values) => tidy(patched(agent, before, after) as Values);
  const changeInput = (input: Input): Input => {
    if (input.type === 'add' && input.agent.id === before.id)
      return { ...input, agent: change(input.agent) as SceneAgent };
    if (input.type !== 'change' || input.agent !== before.id) return input;
    const changed = change({ ...before, ...input.fields });
    return {
      ...input,
      fields: Object.fromEntries(Object.keys(input.fields).map((key) => [key, changed[key] ?? null])),
    };
  };
  return {
    ...scene,
    agents: scene.agents?.map((agent) => (agent.id === before.id ? (change(agent) as SceneAgent) : agent)),
    inputs: scene.inputs?.map(changeInput),
  };
}
