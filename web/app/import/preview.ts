import type { TileMap } from '../../../wasm/engine/scene-types';

const longestSide = 1024;

/**
 * Draws the map's walls in the canvas's text colour, and other special tiles fainter. A large map is
 * averaged down, so that thin walls do not drop out. Returns the number of wall cells.
 */
export function drawPreview(canvas: HTMLCanvasElement, { rows, legend = {} }: TileMap): number {
  const step = Math.ceil(Math.max(rows.length, rows[0].length) / longestSide);
  const [width, height] = [Math.ceil(rows[0].length / step), Math.ceil(rows.length / step)];
  const cover = new Float32Array(width * height);
  let walls = 0;
  rows.forEach((row, y) => {
    const start = Math.floor(y / step) * width;
    for (let x = 0; x < row.length; x++) {
      if (row[x] === '.') continue;
      const isWall = legend[row[x]]?.wall ?? row[x] === '#';
      walls += Number(isWall);
      cover[start + Math.floor(x / step)] += isWall ? 1 : 0.3;
    }
  });

  const image = new ImageData(width, height);
  cover.forEach((share, pixel) => {
    image.data[4 * pixel + 3] = (255 * share) / step ** 2;
  });
  Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');
  if (!context) return walls;
  context.putImageData(image, 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = getComputedStyle(canvas).color;
  context.fillRect(0, 0, width, height);
  return walls;
}
