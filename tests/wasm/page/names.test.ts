import { expect, test } from 'vitest';
import { generatorParams } from '../../../wasm/engine/generate';
import { tools } from '../../../web/editor/toolbox';
import {
  listedOptionName,
  listedSettingName,
  optionName,
  settingName,
  valueName,
} from '../../../web/player/names';
import { edit, engine, room } from './support';

/** Every declared setting, with its path, however deep in records, lists and options. */
function declared(params, record = '') {
  return params.flatMap((param) => [
    { path: `${record}.${param.name}`, options: (param.options ?? []).map(({ name }) => name) },
    ...declared(param.parts ?? [], param.name),
    ...declared(
      (param.options ?? []).flatMap((option) => option.params),
      record,
    ),
  ]);
}

const ofMinds = edit(room(2, 2)).run.askKey('minds', 'declarations');
const all = declared(
  [...Object.values(engine.catalogue()), ...Object.values(ofMinds), generatorParams(engine.core)].flat(),
);

test('every setting that the engine declares has a name in web/player/names.ts', () => {
  expect(all.length).toBeGreaterThan(100);
  expect(all.map(({ path }) => path).filter((path) => !listedSettingName(path))).toEqual([]);
});

test('every task, method and option has a name in web/player/names.ts', () => {
  const ofTools = declared(tools.flatMap(({ options }) => options ?? []));
  const unnamed = [...all, ...ofTools].flatMap(({ path, options }) =>
    options.filter((option) => !listedOptionName(path, option)).map((option) => `${path}: ${option}`),
  );
  expect(unnamed).toEqual([]);
});

test('no two options of a choice have the same name', () => {
  const hasTwins = ({ path, options }) =>
    new Set(options.map((option) => optionName(path, option))).size < options.length;
  expect(all.filter(hasTwins)).toEqual([]);
});

test('a key is named by the record that it is in', () => {
  expect(settingName('abilities.jump')).toBe('Jump');
  expect(settingName('body.jump')).toBe('Jump height');
});

test.each([
  ['task.traffic', 'sipp', 'Safe intervals (SIPP)'],
  ['task.target', 'constructor', 'constructor'],
  ['speed', 1.5, 'Speed 1.5'],
  ['map.moves', 4, '4 directions'],
  ['task.smooth', false, 'Smoothing off'],
  ['task.to', [3, 4], 'Goal 3, 4'],
  ['task', { algorithm: 'astar', weight: 2 }, 'A*, Heuristic weight 2'],
  ['task', {}, 'As set'],
])('%s set to %j reads "%s"', (path, value, words) => {
  expect(valueName(path, value)).toBe(words);
});
