// A reading of a map in words: its notes, and its layers as the user may change them.
import { counted } from '../../engine/counted';
import { describeRoles } from '../roles';
import type { Part } from '../source';
import { named, quoteAll } from '../words';
import { isEmpty } from './evidence';
import { nameOf } from './layers';
import type { Frame, Painting } from './painter';
import { isPainted, type LayerPlan, type Plan, roleOfTile, tileName } from './plan';
import type { Level } from './survey';

const mostListedTiles = 256;

function notesOnRoles({ layers, ground }: Plan): string[] {
  const about = (opening: string, test: (one: LayerPlan) => boolean) => {
    const names = layers.filter(test).map(({ layer }) => nameOf(layer));
    return names.length > 0 ? [`${opening} the ${named('layer', names)}.`] : [];
  };
  const others = layers.flatMap(({ layer, role, tileRoles }) => [
    ...(role === 'named' || role === 'wall' ? [] : [{ name: nameOf(layer), role }]),
    ...[...tileRoles].map(([gid, own]) => ({ name: tileName(layer, gid), role: own })),
  ]);
  const isUnused = ({ layer }: LayerPlan) => Boolean(layer.mark) && isEmpty(layer);
  return [
    ...about('Walls are what stands on', ({ role }) => role === 'named' || role === 'wall'),
    ...about(
      'Walls are what has a property such as "solid" on',
      (one) => one.role === 'marked' && one.byProperty > 0,
    ),
    ...about(
      'Walls are the tiles with a collision shape on',
      (one) => one.role === 'marked' && one.byShape > 0,
    ),
    ...describeRoles(ground === 'floor' ? others : [...others, { name: 'empty cells', role: ground }]),
    ...about('There is nothing on', isUnused),
    ...about('Ignored', (one) => !isPainted(one) && !isUnused(one)),
  ];
}

export function notesOn(level: Level, plan: Plan, frame: Frame, painting: Painting): string[] {
  const { missing, projection } = level;
  const {
    extent: [origin],
    cellsPerTile,
  } = frame;
  const [width, height] = projection.tileSize;
  const notes = notesOnRoles(plan);
  if (missing.length > 0) notes.push(`Read without ${quoteAll(missing)}, which may mark more walls.`);
  if (origin.some(Boolean))
    notes.push(`Cut the infinite map to its tiles: cell 0, 0 is Tiled's ${origin.join(', ')}.`);
  if (projection.isIsometric)
    notes.push("Turned the isometric map, so that its top corner is the grid's top left.");
  else if (width !== height) notes.push(`Tiles of ${width} by ${height} pixels became square cells.`);
  if (cellsPerTile > 1) notes.push(`Each tile became ${cellsPerTile} by ${cellsPerTile} cells.`);
  if (painting.fenced.length > 0)
    notes.push(
      `Lines between tiles became ${counted(painting.fenced.length, 'cell')} of wall, on one side of each.`,
    );
  const { shapes, offered } = painting.keeper;
  if (shapes.length > 0)
    notes.push(`Kept ${counted(shapes.length, 'polygon')} as shapes, which a mesh follows exactly.`);
  if (frame.keepsShapes && offered > shapes.length)
    notes.push(
      `Drew ${counted(offered - shapes.length, 'polygon')} as cells, for lack of room among a scene's shapes.`,
    );
  if (painting.outside > 0) notes.push(`Left out ${counted(painting.outside, 'object')} outside the map.`);
  if (painting.hasLargeTiles)
    notes.push('Large tiles without a collision shape block only the cell that they stand on.');
  return notes;
}

function tilesOf(plan: LayerPlan, { findTile }: Level): Part[] | undefined {
  const { layer } = plan;
  if (layer.tiles.size < 2 || layer.tiles.size > mostListedTiles) return undefined;
  return [...layer.tiles]
    .sort(([a], [b]) => a - b)
    .map(([gid, number]) => {
      const tile = findTile(gid);
      const label = `Tile ${gid} ${tile.type}`.trim();
      const role = roleOfTile(plan, gid, tile);
      return {
        name: tileName(layer, gid),
        label,
        detail: counted(number, 'cell'),
        role,
        sprite: tile.sprite,
      };
    });
}

/** From the top down, as Tiled lists them. */
export function partsOf(level: Level, { layers, ground }: Plan): Part[] {
  const parts = layers.map((plan): Part => {
    const { layer, role } = plan;
    const marked = plan.byProperty + plan.byShape;
    const isTiles = layer.fields.type === 'tilelayer';
    return {
      name: nameOf(layer),
      detail: isTiles ? counted(layer.tileCount, 'tile') : counted(layer.objects.length, 'object'),
      role: role === 'named' ? 'wall' : role,
      marked: marked > 0 ? `${marked.toLocaleString('en')} marked` : undefined,
      parts: tilesOf(plan, level),
    };
  });
  return [...parts.reverse(), { name: '', label: 'Everything else', detail: '', role: ground }];
}
