// The role of each layer, tile and object: as the user says, or else as the evidence suggests.
import { Roles } from '../roles';
import type { ImportOptions, ImportRole } from '../types';
import { notInFile, sameName } from '../words';
import { type Doubt, doubtsIn, type Evidence, reasonOf, type Use, weigh } from './evidence';
import { type Layer, nameOf } from './layers';
import type { PlacedObject } from './objects';
import type { Level, LevelLayer } from './survey';
import type { TileInfo } from './tilesets';

export interface LayerPlan extends Evidence {
  role: ImportRole | Use;
  /** The tiles with a role of their own, by global number. */
  tileRoles: Map<number, ImportRole>;
}

export interface Plan {
  /** From the bottom up. */
  layers: LayerPlan[];
  /** The role of cells that nothing is painted on. */
  ground: ImportRole;
  /** Those that the user has not settled. Their layers have the likelier use. */
  doubts: Doubt[];
}

export const tileName = (layer: Layer, gid: number) => `${nameOf(layer)}/${gid}`;

/** Its path, such as "cave/walls", and its own name; then the same for each group around it. */
function namesOf(layer: Layer): string[] {
  const names = layer.path.flatMap((name, depth) => [name, layer.path.slice(0, depth + 1).join('/')]);
  return [nameOf(layer), ...names.reverse()];
}

const isCalled = (layer: Layer, wanted: string) => namesOf(layer).some((name) => sameName(name, wanted));

function settle(role: ImportRole | Use, mark: boolean | undefined, isSolid: boolean): ImportRole {
  if (role === 'named') return mark === false ? 'ignored' : 'wall';
  if (role === 'marked') return isSolid ? 'wall' : 'ignored';
  return role;
}

export const roleOfTile = ({ role, tileRoles }: LayerPlan, gid: number, tile: TileInfo) =>
  settle(tileRoles.get(gid) ?? role, tile.mark, reasonOf(tile) !== undefined);

/** An object's shape alone says little: it may as well be a coin or a trigger. */
export const roleOfObject = ({ role }: LayerPlan, { mark }: PlacedObject) =>
  settle(role, mark, mark === true);

export const isPainted = ({ role, tileRoles }: LayerPlan) => role !== 'ignored' || tileRoles.size > 0;

export function planFor(level: Level, options: ImportOptions): Plan {
  const layers = level.layers.filter(({ fields }) => fields.type !== 'imagelayer');
  const wanted = options.layers;
  const unknown = wanted?.find((name) => !layers.some((layer) => isCalled(layer, name)));
  if (unknown !== undefined) throw notInFile('layers', 'tile or object layer', unknown, layers.map(nameOf));

  const roles = new Roles(options);
  const evidence = layers.map((layer) => weigh(layer, level));
  const open = new Map(wanted ? [] : doubtsIn(evidence).map((doubt) => [doubt.layer, doubt]));
  const chosenRole = (layer: LevelLayer) =>
    wanted && (wanted.some((name) => isCalled(layer, name)) ? 'wall' : 'ignored');
  const plans = evidence.map((one): LayerPlan => {
    const { layer } = one;
    const tileRoles = new Map<number, ImportRole>();
    for (const gid of roles.isEmpty ? [] : layer.tiles.keys()) {
      const role = roles.of(tileName(layer, gid));
      if (role !== undefined) tileRoles.set(gid, role);
    }
    const given = roles.of(...namesOf(layer).filter(Boolean)) ?? chosenRole(layer);
    const role = given ?? open.get(layer)?.uses[0] ?? one.use;
    if (given !== undefined || tileRoles.size > 0) open.delete(layer);
    return { ...one, role, tileRoles };
  });
  const ground = roles.of('') ?? 'floor';
  roles.checkAllMatched('layer or tile', layers.map(nameOf));
  return { layers: plans, ground, doubts: [...open.values()] };
}

/** The plan in which each doubt goes the other way. */
export function otherwise(plan: Plan): Plan {
  const others = new Map(plan.doubts.map(({ layer, uses }) => [layer, uses[1]]));
  return { ...plan, layers: plan.layers.map((one) => ({ ...one, role: others.get(one.layer) ?? one.role })) };
}
