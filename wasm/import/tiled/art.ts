import { type Affine, chain, shift } from '../affine';
import type { Art } from '../source';
import { eachTile } from './layers';
import { type Frame, toCells } from './painter';
import type { Level, LevelLayer } from './survey';
import { spriteOf } from './tilesets';

const backdropOf = ({ fields }: LevelLayer) => spriteOf(fields, '', (size) => [0, 0, ...size]);

/** The visible layers. An isometric map is drawn as it lies on the square grid. */
export function artOf({ layers: all, findTile, projection }: Level, frame: Frame): Art {
  const layers = all.filter(({ opacity }) => opacity > 0);
  const sprites = layers.flatMap((layer) => [
    backdropOf(layer),
    ...[...layer.tiles.keys()].map((gid) => findTile(gid).sprite),
    ...layer.objects.map(({ picture }) => picture?.sprite),
  ]);
  const onCells = toCells(frame);
  return {
    images: [...new Set(sprites.flatMap((sprite) => sprite?.image ?? []))],
    async eachSprite(draw) {
      for (const layer of layers) {
        const { offset, opacity, objects } = layer;
        // An isometric screen starts at the map's left corner, which an infinite map does not have.
        const backdrop = projection.isIsometric ? undefined : backdropOf(layer);
        if (backdrop) draw(backdrop, chain(shift(...offset), projection.fromScreen, onCells), opacity);

        const places = new Map<number, Affine>();
        await eachTile(layer, layer.blocks, (gid, x, y) => {
          const tile = findTile(gid);
          const place = places.get(gid) ?? projection.ofTile(tile, gid, offset);
          places.set(gid, place);
          if (tile.sprite) draw(tile.sprite, chain(place, shift(x, y), onCells), opacity);
        });

        const inOrder =
          layer.fields.draworder === 'index' ? objects : objects.toSorted((a, b) => a.depth - b.depth);
        for (const { picture } of inOrder)
          if (picture) draw(picture.sprite, chain(picture.place, onCells), opacity);
      }
    },
  };
}
