// TypeScript for the settings that the core declares.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { startRawEngine } from './raw-engine.js';
import { root } from './shell.js';

/** @typedef {import('../wasm/engine/live-types').Param} Param */
/** @typedef {NonNullable<Param['options']>[number]} Option */

export const settingTypesFile = 'wasm/engine/setting-types.ts';

/** @type {Record<string, string>} */
const simpleTypes = {
  number: 'number',
  integer: 'number',
  flag: 'boolean',
  text: 'string',
  agent: 'string',
  cell: 'Point',
  point: 'Point',
};

/**
 * Settings with checks of their own declare no shape. Those that are not here take anything.
 * @type {Record<string, string>}
 */
const customTypes = { stop: 'RouteStop', corner: 'Point', value: 'Json', scripts: 'Record<string, string>' };

/** @param {{ name: string }[]} named */
const namesOf = (named) => named.map(({ name }) => JSON.stringify(name)).join(' | ');

/** @param {Param} param */
const bringsSettings = (param) => param.options?.some(({ params }) => params.length > 0) ?? false;

/**
 * @param {Param} param
 * @returns {string}
 */
function typeOf({ name, kind, options = [], parts = [] }) {
  if (name === 'task') return 'TaskDefinition';
  if (kind === 'cell' && parts.length > 0) return 'Goal';
  if (kind === 'choice') return namesOf(options);
  if (kind === 'record') return recordOf(parts);
  if (kind === 'list') return `(${typeOf(parts[0])})[]`;
  return (kind === 'custom' ? customTypes[name] : simpleTypes[kind]) ?? 'unknown';
}

/** @param {Param} param */
function fieldOf(param) {
  const comment = param.description ? `/** ${param.description} */\n` : '';
  return `${comment}${param.name}${param.required ? '' : '?'}: ${typeOf(param)};`;
}

/**
 * One alternative for each set of settings that the options bring.
 * @param {Param} choice
 */
function alternativesOf(choice) {
  /** @type {Map<string, Option[]>} */
  const groups = new Map();
  for (const option of choice.options ?? []) {
    const key = JSON.stringify(option.params);
    groups.set(key, [...(groups.get(key) ?? []), option]);
  }
  const alternatives = [...groups.values()].map((group) => {
    const required = !group.some(({ name }) => name === choice.default);
    const options = group.map((option) => ({ ...option, params: [] }));
    const description = group.length === 1 ? group[0].description : choice.description;
    return recordOf([{ ...choice, description, options, required }, ...group[0].params]);
  });
  if (!choice.required && choice.default === undefined) alternatives.push(`{ ${choice.name}?: undefined }`);
  return `(${alternatives.join(' | ')})`;
}

/**
 * @param {Param[]} params
 * @returns {string}
 */
function recordOf(params) {
  const fields = params.filter((param) => !bringsSettings(param)).map(fieldOf);
  const plain = fields.length > 0 ? [`{\n${fields.join('\n')}\n}`] : [];
  return [...plain, ...params.filter(bringsSettings).map(alternativesOf)].join(' & ');
}

/** The text of the file, for the engine in wasm/generated. */
export async function settingTypes() {
  const { bindings } = await startRawEngine();
  /** @type {Record<'agent' | 'scene', Param[]>} */
  const { agent, scene } = JSON.parse(bindings.sceneCatalogue());
  const task = agent.find(({ name }) => name === 'task')?.parts ?? [];
  const text = `// Generated from the core's declarations by \`node scripts/generate-types.js\`.
import type { Goal, Json, Point, RouteStop } from './scene-types';

/** A task, with exactly the settings that its type and method take. */
export type TaskDefinition = ${recordOf(task)};

export type AgentDefinition = ${recordOf(agent)};

export type SceneSettings = ${recordOf(scene)};

/** A recipe for a map. The same one always gives the same rows, with all the floor connected. */
export type MapGenerator = ${recordOf(JSON.parse(bindings.describeGenerator()))};
`;
  const format = ['format', `--stdin-file-path=${settingTypesFile}`];
  return execFileSync(join(root, 'node_modules/.bin/biome'), format, {
    cwd: root,
    input: text,
    encoding: 'utf8',
  });
}
