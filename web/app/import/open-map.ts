// The playground's door for every file that is not a scene.
import type { EngineInternals } from '../../../wasm/api/internal';
import { checkFileSize } from '../../../wasm/engine/limits';
import type { Scene } from '../../../wasm/engine/scene-types';

import { inspectMap } from '../../../wasm/import/index';
import type { Source } from '../../../wasm/import/source';
import type { ImportResult } from '../../../wasm/import/types';
import type { Opening } from '../openings';
import { readFiles } from './read-files';

/** Among several files, the map is the first of these. A .json may be a map or its tileset. */
const likelihood = [
  /\.(map|mesh|tmx|tmj|ldtk|ya?ml)$/i,
  /\.json$/i,
  /\.(ldtkl|csv|tsv|txt|lay|xsb|sok)$/i,
  /\.(png|jpe?g|gif|p[bgp]m)$/i,
  /$/,
];

async function findMap(files: File[], engine: EngineInternals): Promise<{ main: File; source: Source }> {
  const rank = ({ name }: File) => likelihood.findIndex((pattern) => pattern.test(name));
  const best = Math.min(...files.map(rank));
  const failures: unknown[] = [];
  for (const main of files.filter((file) => rank(file) === best)) {
    try {
      checkFileSize(main.size, 'file');
      return { main, source: await inspectMap(engine.core, await main.arrayBuffer()) };
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}

function sceneOf(file: File, { map, agents, doors, shapes }: ImportResult): Scene {
  const title = file.name.replace(/\.\w+$/, '').slice(0, 80);
  return {
    format: 1,
    title,
    map,
    ...(agents && { agents }),
    ...(doors && { doors }),
    ...(shapes && { shapes }),
  };
}

/** Undefined when the user cancels. Throws a HeadoffError when none of the files is a readable map. */
export async function openMapFiles(files: File[], engine: EngineInternals): Promise<Opening | undefined> {
  if (files.length === 0) return undefined;
  const { main, source } = await findMap(files, engine);
  if (files.length === 1 && source.format === 'Moving AI map' && !/\.scen$/i.test(main.name)) {
    const reading = await source.read({});
    return { scene: sceneOf(main, reading), notice: reading.notes.join(' ') };
  }
  const companions = await readFiles(files.filter((file) => file !== main));
  const { askHowToImport } = await import('./dialog');
  const result = await askHowToImport(main.name, source, companions);
  return result && { scene: sceneOf(main, result.reading), underlay: result.underlay };
}
