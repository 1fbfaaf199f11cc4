// A Moving AI .map, alone or with its .scen. Either may be the main file, with the other in `files`.
import { type Core, parsed } from '../engine/core';
import { HeadoffError } from '../engine/error';
import type { TileMap } from '../engine/scene-types';
import { fileNamed } from './companions';
import { textOf } from './options';
import { agentsFor, isScenario, readScenario } from './scenario';
import type { Draft, Reader } from './source';
import type { ImportOptions } from './types';

interface MapBindings extends Core {
  readMovingAiMap(text: string): string;
}

function readMap(core: Core, text: string): Pick<Draft, 'map' | 'notes'> {
  const map = parsed<TileMap>(core, (core as MapBindings).readMovingAiMap(text));
  const terrain = text.slice(text.search(/^\s*map/im)).replace(/map/i, '');
  const notes = [
    ...(terrain.includes('S') ? ['Read swamp (S) as floor.'] : []),
    ...(terrain.includes('W') ? ['Read water (W) as wall.'] : []),
  ];
  return { map, notes };
}

function textOfFile(pattern: RegExp, { files }: ImportOptions): string | undefined {
  const file = fileNamed(pattern, files);
  return file === undefined ? undefined : textOf(file);
}

export function openMovingAi(core: Core, text: string): Reader {
  const ownMap = isScenario(text) ? undefined : readMap(core, text);

  function mapFor(options: ImportOptions): Pick<Draft, 'map' | 'notes'> {
    if (ownMap) return ownMap;
    const other = textOfFile(/\.map$/i, options);
    if (other !== undefined) return readMap(core, other);
    throw new HeadoffError('invalid', 'files', 'A .scen holds only starts and goals. Open it with its .map.');
  }

  async function read(options: ImportOptions): Promise<Draft> {
    const { map, notes } = mapFor(options);
    const scenario = ownMap ? textOfFile(/\.scen$/i, options) : text;
    if (scenario === undefined) return { map, notes, choices: {} };
    const taken = agentsFor(readScenario(scenario), map, options.problems ?? 10);
    const problems = { taken: taken.agents.length, total: taken.usable };
    return { map, notes: [...notes, ...taken.notes], agents: taken.agents, choices: { problems } };
  }
  return { format: 'Moving AI map', read };
}
