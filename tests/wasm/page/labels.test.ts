import { expect, test } from 'vitest';
import { compose } from '../../../web/editor/compose';
import { labelsOf } from '../../../web/render/picture';
import { readExample } from '../support/files';
import { edit, seek } from './support';

test('a fighter has its name and its state in one label', () => {
  const editor = edit(readExample('firefight'));
  seek(editor, 4.5);
  const view = { left: 0, top: 0, scale: 30, width: 800, height: 400, pixelRatio: 1 };
  const labels = labelsOf({ view }, compose(editor).panes[0]);
  expect(labels.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^raider: \w+$/),
    expect.stringMatching(/^cultist: \w+$/),
  ]);
});

test('each run of a compared team is named once', () => {
  const compare = { agents: ['interceptor', 'chaser'], setting: 'speed', values: [1, 2] };
  const { agents } = compose(edit({ ...readExample('head-off'), compare })).panes[0];
  expect(agents.flatMap(({ name }) => name || []).sort()).toEqual(['Speed 1', 'Speed 2', 'thief']);
});
