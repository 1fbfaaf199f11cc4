// The level as its editor shows it, drawn from the pictures that came with it.
import { imageDimensionsFromData } from 'image-dimensions';
import { companion } from '../../../wasm/import/companions';
import { checkImageSize } from '../../../wasm/import/image/greys';
import { bytesOf } from '../../../wasm/import/options';
import type { Art, Reading, Sprite } from '../../../wasm/import/source';
import type { FileContent, ImportOptions } from '../../../wasm/import/types';
import { contextOf, createContext } from '../../render/canvas';
import type { Underlay } from '../../render/picture';

/** By the path that the level knows each under. */
export type Images = Map<string, ImageBitmap>;

const longestSide = 4096;
/** Each tile is one call to the canvas, and the dialog waits for them all. */
export const mostPicturedCells = 512 ** 2;

const bitmaps = new WeakMap<object, Promise<ImageBitmap | undefined>>();
const cutOuts = new WeakMap<ImageBitmap, HTMLCanvasElement>();

async function decode(file: FileContent): Promise<ImageBitmap> {
  const bytes = new Uint8Array(bytesOf(file));
  const size = imageDimensionsFromData(bytes);
  checkImageSize(size?.width, size?.height);
  return createImageBitmap(new Blob([bytes]));
}

/** A picture that cannot be shown counts as missing, since the map does not depend on it. */
export async function loadImages(art: Art | undefined, files: ImportOptions['files']): Promise<Images> {
  const images: Images = new Map();
  const paths = art?.images.slice(0, 1000) ?? [];
  for (const path of paths) {
    const file = companion(files, path, paths);
    if (typeof file !== 'object') continue;
    if (!bitmaps.has(file))
      bitmaps.set(
        file,
        decode(file).catch(() => undefined),
      );
    const bitmap = await bitmaps.get(file);
    if (bitmap) images.set(path, bitmap);
  }
  return images;
}

function withoutColour(bitmap: ImageBitmap, colour: string): HTMLCanvasElement {
  const known = cutOuts.get(bitmap);
  if (known) return known;
  const context = createContext(bitmap.width, bitmap.height);
  context.drawImage(bitmap, 0, 0);
  const pixels = context.getImageData(0, 0, bitmap.width, bitmap.height);
  const { data } = pixels;
  const clear = Number.parseInt(colour, 16);
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === clear) data[at + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
  cutOuts.set(bitmap, context.canvas);
  return context.canvas;
}

function sourceOf({ image, region, clearColour }: Sprite, images: Images) {
  const bitmap = images.get(image);
  if (!bitmap) return undefined;
  const source = clearColour ? withoutColour(bitmap, clearColour) : bitmap;
  return { source, box: region([bitmap.width, bitmap.height]) };
}

export function drawThumbnail(canvas: HTMLCanvasElement, sprite: Sprite, images: Images): void {
  const context = contextOf(canvas);
  const found = sourceOf(sprite, images);
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingEnabled = false;
  if (found) context.drawImage(found.source, ...found.box, 0, 0, canvas.width, canvas.height);
}

export async function drawLevel({ art, map, cellSize }: Reading, images: Images): Promise<HTMLCanvasElement> {
  const [width, height] = [map.rows[0].length, map.rows.length];
  const room = Math.floor(longestSide / Math.max(width, height));
  // Whole pixels to a cell leave no seams between tiles.
  const side = Math.min(Math.ceil(Math.max(...cellSize)), room);
  const context = createContext(width * side, height * side);
  context.imageSmoothingEnabled = side < Math.max(...cellSize);
  await art?.eachSprite((sprite, place, opacity) => {
    const found = sourceOf(sprite, images);
    if (!found) return;
    context.setTransform(side, 0, 0, side, 0, 0);
    context.transform(...place);
    context.globalAlpha = opacity;
    context.drawImage(found.source, ...found.box, 0, 0, found.box[2], found.box[3]);
  });
  return context.canvas;
}

/** The tiles show through it, so that edits can be seen. The map may have been cropped or extended since. */
export function underlayOf(picture: HTMLCanvasElement, cellsAcross: number): Underlay {
  const side = picture.width / cellsAcross;
  return ({ context, view }, terrain) => {
    const [width, height] = [
      Math.min(terrain.width, cellsAcross),
      Math.min(terrain.height, picture.height / side),
    ];
    context.save();
    context.globalAlpha = 0.5;
    context.imageSmoothingEnabled = view.scale * view.pixelRatio < 2 * side;
    context.drawImage(
      picture,
      0,
      0,
      width * side,
      height * side,
      view.left,
      view.top,
      width * view.scale,
      height * view.scale,
    );
    context.restore();
  };
}
