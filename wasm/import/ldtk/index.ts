// LDtk projects and single levels (.ldtkl).
import { companion, waitingFor } from '../companions';
import { type Fields, fields, parseJson, records, text } from '../json';
import { readOneLevel } from '../levels';
import { textOf } from '../options';
import type { Draft, Reader } from '../source';
import type { ImportOptions } from '../types';
import { malformed } from '../words';
import { readLevel } from './level';

interface Level {
  name: string;
  fields: Fields;
}

function levelsOf(root: Fields): Level[] {
  if ('layerInstances' in root) return [{ name: text(root.identifier), fields: root }];
  const worlds = [root, ...records(root.worlds)].filter((world) => records(world.levels).length > 0);
  return worlds.flatMap((world) => {
    const prefix = worlds.length > 1 ? `${text(world.identifier)}/` : '';
    return records(world.levels).map((level) => ({ name: prefix + text(level.identifier), fields: level }));
  });
}

export function openLdtk(root: Fields): Reader {
  const levels = levelsOf(root);
  if (levels.length === 0) throw malformed('The LDtk project has no levels.');
  const paths = levels.map((level) => text(level.fields.externalRelPath));

  /** A project may keep each level in a file of its own. */
  function read({ fields: { layerInstances, externalRelPath } }: Level, options: ImportOptions): Draft {
    if (layerInstances || !externalRelPath) return readLevel(records(layerInstances), root, options);
    const file = companion(options.files, text(externalRelPath), paths);
    if (file === undefined) return waitingFor('The level', text(externalRelPath));
    return readLevel(records(fields(parseJson(textOf(file))).layerInstances), root, options);
  }
  return {
    format: 'LDtk project',
    read: (options) => readOneLevel(levels, options, (level) => read(level, options)),
  };
}
