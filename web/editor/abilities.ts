import type { Abilities } from '../../wasm/engine/scene-types';

const usualLevel = 1;

/** What a probing body starts with, since without any it can only go round things. */
export const proberAbilities: Abilities = { jump: usualLevel, crawl: usualLevel, squeeze: usualLevel };

export function withAbility(
  abilities: Abilities | undefined,
  name: string,
  isOn: boolean,
): Abilities | undefined {
  const others = Object.entries(abilities ?? {}).filter(([other]) => other !== name);
  const entries = isOn ? [...others, [name, usualLevel]] : others;
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
