// Which of a level's values are walls, going by their names.
import { isWallName, mayBeOpen } from '../names';
import type { ImportRole } from '../types';
import { isNamedWall, type Layer, type Value } from './layers';

export interface Verdict {
  role: ImportRole;
  /** The role is only a proposal. */
  isDoubtful?: boolean;
}

/** The layers that speak of walls. Tiles are taken for art, unless the level has no IntGrid. */
export function wallLayers(layers: Layer[]): Layer[] {
  const grids = layers.filter(({ kind }) => kind === 'cell');
  const isTelling = ({ name, namesWalls }: Layer) => isWallName(name) || namesWalls;
  const drawn = grids.length > 0 ? grids : layers.filter(({ kind }) => kind === 'tile');
  const entities = layers.filter((layer) => layer.kind === 'object' && isTelling(layer));
  return [...(grids.length === 1 ? grids : drawn.filter(isTelling)), ...entities];
}

/**
 * For a value of a layer that holds walls; `isChosen` if the user has said that it does. Other values are
 * ignored, since floor would cover the walls of the layers below.
 */
export function judge(layer: Layer, value: Value, isChosen: boolean): Verdict {
  if (layer.namesWalls) return { role: isNamedWall(value) ? 'wall' : 'ignored' };
  const isMeantAsWalls = isChosen || isWallName(layer.name);
  const seemsOpen = ({ name, aliases }: Value) => [name, ...aliases].some(mayBeOpen);
  // Naming the layer settles it when its values are all of one kind, such as water.
  if (isChosen && layer.values.every(seemsOpen)) return { role: 'wall' };
  if (seemsOpen(value) || (!isMeantAsWalls && mayBeOpen(layer.name)))
    return { role: 'ignored', isDoubtful: true };
  // Among several values, an unnamed one may be a ladder.
  const isVouchedFor = isChosen || (isMeantAsWalls && layer.isDefined);
  return { role: 'wall', isDoubtful: layer.values.length > 1 && !isVouchedFor };
}
