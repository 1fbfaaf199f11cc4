import type { Point } from '../../engine/scene-types';
import { chain, scale, shift } from '../affine';
import { type Fields, number, text } from '../json';
import type { Art, Sprite } from '../source';
import { offsetOf, pairOf, tilesetOf, tilesOf } from './layers';

/** The tiles of the visible layers. */
export function artOf(instances: Fields[], root: Fields, origin: Point, cellSize: number): Art {
  const layers = instances
    .filter((layer) => layer.visible !== false && layer.__tilesetRelPath && tilesOf(layer).length > 0)
    .reverse();
  const toCells = chain(shift(-origin[0], -origin[1]), scale(1 / cellSize));
  return {
    images: [...new Set(layers.map((layer) => text(layer.__tilesetRelPath)))],
    async eachSprite(draw) {
      for (const layer of layers) {
        const side = number(tilesetOf(layer, root), 'tileGridSize', number(layer, '__gridSize'));
        for (const tile of tilesOf(layer)) {
          const sprite: Sprite = {
            image: text(layer.__tilesetRelPath),
            region: () => [...pairOf(tile, 'src'), side, side],
          };
          const flips = number(tile, 'f', 0);
          const flip = chain(
            shift(-side / 2, -side / 2),
            scale(flips & 1 ? -1 : 1, flips & 2 ? -1 : 1),
            shift(side / 2, side / 2),
          );
          const place = chain(flip, shift(...pairOf(tile, 'px')), shift(...offsetOf(layer)), toCells);
          draw(sprite, place, number(layer, '__opacity', 1) * number(tile, 'a', 1));
        }
      }
    },
  };
}
