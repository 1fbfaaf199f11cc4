import { counted } from '../../engine/counted';
import { fileNamed } from '../companions';
import { textOf } from '../options';
import type { Draft, Reader } from '../source';
import type { ImportOptions } from '../types';
import { decodeImage } from './decode';
import { firstLookAt } from './first-look';
import { cellsFor, eachCell, type Greys, histogramOf, onPaper, unknownGrey } from './greys';

/** A robot's map has only these three greys, and what the robot has not seen is no floor. */
function isSavedByRos(image: Greys): boolean {
  const greys = [...histogramOf(image).entries()].filter(([, number]) => number > 0).map(([grey]) => grey);
  return (
    greys.includes(unknownGrey) &&
    greys.includes(254) &&
    greys.every((grey) => [0, unknownGrey, 254].includes(grey))
  );
}

function readImage(image: Greys, options: ImportOptions, usualThreshold: number): Draft {
  const { threshold = usualThreshold, invert = false, cellSize = 1, keepLines = false } = options;
  const cells = cellsFor(image, cellSize);
  const isWall = (grey: number) => grey < threshold !== invert;
  let [kept, lost] = [0, 0];
  eachCell(image, cellSize, (x, y, mean, darkest, lightest) => {
    if (!isWall(invert ? lightest : darkest)) return;
    if (keepLines || isWall(mean)) {
      cells.set(x, y);
      kept++;
    } else lost++;
  });

  const shade = invert ? `at least as light as ${threshold}` : `darker than ${threshold}`;
  const notes = [
    `Walls are cells ${keepLines ? 'with any pixel ' : ''}${shade} of 255, at ${counted(cellSize, 'pixel')} a side.`,
  ];
  if (threshold === unknownGrey + 1 && threshold === usualThreshold) {
    notes.push(`Took the grey ${unknownGrey} for unknown space, as ROS saves it, and not for floor.`);
  }
  if (2 * lost > kept) {
    notes.push(
      `Thin lines may be lost: ${counted(lost, 'cell')} with some wall in them became floor. Keep thin lines, or use smaller cells.`,
    );
  }
  return {
    ...cells.finish(),
    cellSize: [cellSize, cellSize],
    notes: [...notes, ...image.notes],
    choices: { pixels: [image.width, image.height], shading: { threshold, invert, keepLines } },
  };
}

export async function openImage(bytes: Uint8Array): Promise<Reader> {
  const image = await decodeImage(bytes, onPaper);
  const threshold = isSavedByRos(image) ? unknownGrey + 1 : 128;
  const picture: Reader = {
    format: image.format,
    read: async (options) => readImage(image, options, threshold),
    suggest: async () => firstLookAt(image, threshold),
  };

  async function readerWith(files: ImportOptions['files']): Promise<Reader> {
    const description = fileNamed(/\.ya?ml$/i, files);
    return description === undefined ? picture : (await import('./ros')).openRos(textOf(description), bytes);
  }
  return {
    format: image.format,
    read: async (options) => (await readerWith(options.files)).read(options),
    suggest: async (files) => (await readerWith(files)).suggest?.(files) ?? {},
  };
}
