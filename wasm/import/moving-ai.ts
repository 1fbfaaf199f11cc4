// A Moving AI .map, alone or with its .scen. Either may be the main file, with the other in `files`.
import { type Core, parsed } from '../engine/core';
import { HeadoffError } from '../engine/error';
import type { TileMap } from '../engine/scene-types';
import { textOf } from './options';
import { agentsFor, isScenario, readScenario } from './scenario';
import type { Reading, Source } from './source';
import type { ImportOptions, ImportResult } from './types';

interface MapBindings extends Core {
  readMovingAiMap(text: string): string;
}

function readMap(core: Core, text: string): ImportResult {
  const map = parsed<TileMap>(core, (core as MapBindings).readMovingAiMap(text));
  const terrain = text.slice(text.search(/^\s*map/im)).replace(/map/i, '');
  const notes = [
    ...(terrain.includes('S') ? ['Read swamp (S) as floor.'] : []),
    ...(terrain.includes('W') ? ['Read water (W) as wall.'] : []),
  ];
  return { map, notes };
}

function fileEndingIn(ending: string, { files = {} }: ImportOptions): string | undefined {
  const name = Object.keys(files).find((candidate) => candidate.toLowerCase().endsWith(ending));
  return name === undefined ? undefined : textOf(files[name]);
}

export function openMovingAi(core: Core, text: string): Source {
  const ownMap = isScenario(text) ? undefined : readMap(core, text);

  function mapFor(options: ImportOptions): ImportResult {
    if (ownMap) return ownMap;
    const other = fileEndingIn('.map', options);
    if (other !== undefined) return readMap(core, other);
    throw new HeadoffError('invalid', 'files', 'A .scen holds only starts and goals. Open it with its .map.');
  }

  async function read(options: ImportOptions): Promise<Reading> {
    const { map, notes } = mapFor(options);
    const scenario = ownMap ? fileEndingIn('.scen', options) : text;
    if (scenario === undefined) return { map, notes, choices: {} };
    const taken = agentsFor(readScenario(scenario), map, options.problems ?? 10);
    const problems = { taken: taken.agents.length, total: taken.usable };
    return { map, notes: [...notes, ...taken.notes], agents: taken.agents, choices: { problems } };
  }
  return { format: 'Moving AI map', read };
}
