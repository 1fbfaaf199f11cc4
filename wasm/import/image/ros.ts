// ROS occupancy maps: a YAML description, and the picture that it names.

import { parse } from 'yaml';
import { counted } from '../../engine/counted';
import { messageOf } from '../../engine/error';
import { companion, waitingFor } from '../companions';
import { type Fields, fields, text } from '../json';
import { bytesOf } from '../options';
import { describeRoles, Roles } from '../roles';
import type { Draft, Part, Reader } from '../source';
import type { FileContent, ImportOptions } from '../types';
import { malformed, pastLimit, quote, unsupported } from '../words';
import { decodeImage } from './decode';
import { cellsFor, eachCell, type Greys, type Shade, unknownGrey } from './greys';

interface Description {
  image: string;
  resolution: number;
  origin: number[];
  negate: boolean;
  occupied: number;
  free: number;
  mode: string;
}

/** A cell of several pixels takes the last of these that it holds. */
const states = ['free', 'partly occupied', 'unknown', 'occupied'];
const [free, partly, unknown, occupied] = states.keys();
const longestDescription = 65_536;
const mostCellsAtFirst = 1024;

function parseYaml(yaml: string): Fields {
  if (yaml.length > longestDescription) throw pastLimit("The map's YAML is past the limit of 64 kB.");
  try {
    // OpenCV starts its files with a directive that YAML does not have.
    const lines = yaml.replace(/^%YAML:.*/, '').replace(/\r+\n?/g, '\n');
    const root = fields(parse(lines, { logLevel: 'error' }));
    return Object.fromEntries(Object.entries(root).map(([key, value]) => [key.toLowerCase(), value]));
  } catch (cause) {
    throw malformed(`The YAML is damaged: ${messageOf(cause).split('\n')[0].replace(/:$/, '')}.`, cause);
  }
}

function describe(yaml: string): Description {
  const root = parseYaml(yaml);
  const need = (key: string, isRight: boolean, expected: string) => {
    if (!isRight) throw malformed(`In the map's YAML, "${key}" must be ${expected}.`);
  };
  const share = (key: string, usual: number) => {
    const value = Number(text(root[key] ?? usual) || Number.NaN);
    need(key, value >= 0 && value <= 1, 'a number from 0 to 1');
    return value;
  };
  const image = text(root.image);
  need('image', image !== '', "the picture's file name");
  const resolution = Number(text(root.resolution));
  need('resolution', resolution > 0 && resolution < Infinity, 'the metres along a pixel');
  const written = root.origin ?? [0, 0, 0];
  const origin = Array.isArray(written) ? written.map((value) => Number(text(value))) : [];
  // Some savers write "nan" for the yaw.
  need('origin', origin.length >= 2 && origin.slice(0, 2).every(Number.isFinite), '[x, y, yaw]');
  const negate = text(root.negate ?? 0);
  need('negate', /^(0|1|true|false)$/i.test(negate), '0 or 1');
  const mode = text(root.mode ?? 'trinary').toLowerCase();
  if (!['trinary', 'scale', 'raw'].includes(mode)) {
    throw unsupported(`The map has the mode ${quote(mode)}. Headoff reads trinary, scale and raw.`);
  }
  const thresholds = { occupied: share('occupied_thresh', 0.65), free: share('free_thresh', 0.196) };
  need('free_thresh', thresholds.free <= thresholds.occupied, 'no more than "occupied_thresh"');
  return { image, resolution, origin, negate: /^[1t]/i.test(negate), mode, ...thresholds };
}

function stateReader(map: Description): Shade {
  return (red, green, blue, alpha) => {
    const grey = (red + green + blue) / 3;
    if (alpha < 255 || (map.mode === 'raw' && Math.round(grey) > 100)) return unknown;
    const occupancy = map.mode === 'raw' ? grey / 100 : (map.negate ? grey : 255 - grey) / 255;
    if (occupancy > map.occupied) return occupied;
    // Nav2 has long saved a free_thresh of 0.25, under which its own grey for unknown would be free.
    if (map.mode === 'trinary' && grey === unknownGrey && !map.negate) return unknown;
    if (occupancy < map.free) return free;
    return map.mode === 'trinary' ? unknown : partly;
  };
}

function readStates(map: Description, picture: Greys, options: ImportOptions): Draft {
  const { cellSize = 1 } = options;
  const roles = new Roles(options);
  const cells = cellsFor(picture, cellSize);
  const stateRoles = states.map((name, state) => roles.of(name) ?? (state === free ? 'floor' : 'wall'));
  roles.checkAllMatched('value', states);
  const paints = stateRoles.map((role) => cells.paintFor(role));
  const counts = states.map(() => 0);
  eachCell(picture, cellSize, (x, y, _mean, _least, state) => {
    cells.set(x, y, paints[state]);
    counts[state]++;
  });

  const parts = states.flatMap((name, state): Part[] =>
    counts[state] > 0 ? [{ name, detail: counted(counts[state], 'cell'), role: stateRoles[state] }] : [],
  );
  const [x, y, yaw] = map.origin;
  const metres = Number((map.resolution * cellSize).toPrecision(6));
  const turned = yaw ? `, turned by ${yaw} radians` : '';
  return {
    ...cells.finish(),
    cellSize: [cellSize, cellSize],
    notes: [
      ...describeRoles(parts),
      `A cell is ${metres} m across, and the picture's bottom left corner is at ${x}, ${y} m${turned}.`,
      ...picture.notes,
    ],
    choices: { parts, pixels: [picture.width, picture.height] },
  };
}

/** Without `ownPicture`, the picture is among the files. */
export function openRos(yaml: string, ownPicture?: Uint8Array): Reader {
  const map = describe(yaml);
  let decoded: { file: FileContent; picture: Promise<Greys> } | undefined;

  function pictureAmong(files: ImportOptions['files']): Promise<Greys> | undefined {
    const file = ownPicture ?? companion(files, map.image);
    if (file === undefined) return undefined;
    if (decoded?.file !== file) decoded = { file, picture: decodeImage(bytesOf(file), stateReader(map)) };
    return decoded.picture;
  }
  return {
    format: 'ROS map',
    async read(options) {
      const picture = await pictureAmong(options.files);
      return picture ? readStates(map, picture, options) : waitingFor("The map's picture", map.image);
    },
    async suggest(files) {
      const { width = 1, height = 1 } = (await pictureAmong(files)) ?? {};
      return { cellSize: Math.ceil(Math.max(width, height) / mostCellsAtFirst) };
    },
  };
}
