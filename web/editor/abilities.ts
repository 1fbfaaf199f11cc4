import type { Abilities } from '../../wasm/engine/scene-types';

/** An agent's keys that hold a level for each way of passing, with the level of one that is switched on. */
const usualLevels = { abilities: 1, difficulty: 2 };
export type LevelsKey = keyof typeof usualLevels;

/** What a probing body starts with, since without any it can only go round things. */
export const proberAbilities: Abilities = { jump: 1, crawl: 1, squeeze: 1 };

export const isLevelsKey = (key: string): key is LevelsKey => Object.hasOwn(usualLevels, key);

export function withMode(
  key: LevelsKey,
  levels: Abilities | undefined,
  mode: string,
  isOn: boolean,
): Abilities | undefined {
  const others = Object.entries(levels ?? {}).filter(([other]) => other !== mode);
  const entries = isOn ? [...others, [mode, usualLevels[key]]] : others;
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
