// Weighs what a map says of its walls, and finds where that is weak or in conflict.
import { isGroundName, isPlatformName, isTouchedName } from '../names';
import { quote } from '../words';
import { nameOf } from './layers';
import { boundsOf } from './outlines';
import type { Level, LevelLayer } from './survey';
import type { TileInfo } from './tilesets';

/** `named` makes walls of all on a layer that does not say otherwise. */
export type Use = 'named' | 'marked' | 'ignored';

export interface Doubt {
  layer: LevelLayer;
  why: string;
  /** The likelier use, and the other. */
  uses: [Use, Use];
}

export interface Evidence {
  layer: LevelLayer;
  byProperty: number;
  byShape: number;
  unmarked: number;
  /** Some shape is as long as a cell, as a piece of wall is and a coin is not. */
  hasLongShape: boolean;
  /** The share of the map that its tiles cover. */
  cover: number;
  use: Use;
}

/** Why a tile is solid by itself, if it is. */
export function reasonOf({ mark, hasSolidShape }: TileInfo): 'property' | 'shape' | undefined {
  if (mark !== undefined) return mark ? 'property' : undefined;
  return hasSolidShape ? 'shape' : undefined;
}

export const isEmpty = ({ tileCount, objects }: LevelLayer) => tileCount + objects.length === 0;

export function weigh(layer: LevelLayer, { findTile, projection, extent: [least, most] }: Level): Evidence {
  const counts = { property: layer.objects.filter(({ mark }) => mark).length, shape: 0, none: 0 };
  let hasLongShape = false;
  for (const [gid, number] of layer.tiles) {
    const tile = findTile(gid);
    if (tile.mark === false) continue;
    const reason = reasonOf(tile) ?? 'none';
    counts[reason] += number;
    if (reason !== 'shape') continue;
    const [from, to] = boundsOf(tile.outlines);
    hasLongShape ||= projection.tileSize.some((side, axis) => to[axis] - from[axis] >= 0.9 * side);
  }
  const isOut = layer.mark === false || isEmpty(layer);
  const hasMarks = counts.property + counts.shape > 0;
  return {
    layer,
    byProperty: counts.property,
    byShape: counts.shape,
    unmarked: counts.none,
    hasLongShape,
    cover: layer.tileCount / ((most[0] - least[0]) * (most[1] - least[1])),
    use: isOut ? 'ignored' : layer.mark ? 'named' : hasMarks ? 'marked' : 'ignored',
  };
}

export function doubtsIn(all: Evidence[]): Doubt[] {
  const hasShapesOnly = ({ use, byProperty }: Evidence) => use === 'marked' && byProperty === 0;
  const isUnclaimed = ({ layer, unmarked, byProperty }: Evidence) =>
    layer.mark === undefined && unmarked > 0 && byProperty === 0;
  const used = all.filter(({ use }) => use !== 'ignored');
  const declared = used.find(({ layer }) => layer.isDeclared)?.layer;
  const restsOnShapes = used.every(hasShapesOnly);
  // A layer that fills the map is its ground or its sky.
  const passedOver = all.find((one) => isUnclaimed(one) && one.cover < 1)?.layer;
  if (used.length === 0) return [];

  function doubtAbout(one: Evidence): Omit<Doubt, 'layer'> | undefined {
    const { layer, use } = one;
    const name = quote(nameOf(layer));
    const ownName = layer.path.at(-1) ?? '';
    if (use === 'named' && one.cover >= 1 && layer.tiles.size > 1 && one.unmarked > 0) {
      const why = `The layer ${name} fills the map, so some of its tiles must be floor.`;
      return { why, uses: [one.byProperty + one.byShape > 0 ? 'marked' : 'ignored', use] };
    }
    if (declared && use === 'named' && !layer.isDeclared) {
      return {
        why: `The layer ${name} may be only art, since ${quote(nameOf(declared))} is for collisions.`,
        uses: ['ignored', use],
      };
    }
    const isSpeck = !one.hasLongShape && restsOnShapes && passedOver;
    if (hasShapesOnly(one) && (isTouchedName(ownName) || isSpeck)) {
      return { why: `The collision shapes on ${name} may be only hit boxes.`, uses: ['ignored', use] };
    }
    const isSparseGround = isGroundName(ownName) && restsOnShapes && one.cover < 0.5;
    if (!declared && isUnclaimed(one) && (isPlatformName(ownName) || isSparseGround)) {
      return { why: `The layer ${name} sounds solid, but has tiles without a mark.`, uses: ['named', use] };
    }
    return undefined;
  }
  return all.flatMap((one) => {
    const doubt = doubtAbout(one);
    return doubt ? [{ layer: one.layer, ...doubt }] : [];
  });
}
