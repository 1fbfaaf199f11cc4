import { expect, test } from 'vitest';
import { openWalkers } from '../traffic/scenes.mjs';
import { edit, seek } from './support';

const ownersOfPaths = ({ frame }) =>
  frame.shapes.filter(({ role }) => role === 'path').map(({ agent }) => frame.agents[agent].id);

test('up to 200 agents all show their plans', () => {
  const editor = edit(openWalkers(200, 'ignore'));
  seek(editor, 0);
  expect(new Set(ownersOfPaths(editor)).size).toBe(200);
});

test('of more, only the selected one does, wherever it is in the list', () => {
  const editor = edit(openWalkers(250, 'ignore'));
  seek(editor, 0);
  for (const id of ['W3', 'W249']) {
    editor.select(id);
    expect(ownersOfPaths(editor)).toEqual([id]);
  }
  editor.select(undefined);
  expect(ownersOfPaths(editor)).toEqual([]);
});
