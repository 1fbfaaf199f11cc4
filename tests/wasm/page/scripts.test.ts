import { expect, test } from 'vitest';
import { reviseAgent } from '../../../web/editor/revise-agent';
import { writeScript } from '../../../web/panels/code/commands';
import { variablesOf } from '../../../web/panels/compare/settings';
import { edit, room, seek, walker } from './support';

const other = { id: 'other', at: [5, 3] };
const agentOf = (editor, id) => editor.scene.agents.find((agent) => agent.id === id);
const choicesOf = (editor, path) =>
  variablesOf(editor.catalogue, editor.scene, ['walker']).find((variable) => variable.path === path)?.choices;

test.each(['heuristic', 'search', 'aim', 'steer'])(
  'an idle agent that is given a %s carries it out',
  (kind) => {
    const editor = edit(room(8, 5, { agents: [{ id: 'walker', at: [0, 0] }, other] }));
    const name = writeScript(editor, agentOf(editor, 'walker'), kind);
    seek(editor, 20);
    expect(Object.keys(editor.scene.scripts)).toEqual([name]);
    expect(editor.run.scores()).toMatchObject([
      { method: 'script', outcome: kind === 'aim' ? 'caught' : 'arrived' },
    ]);
    editor.travel('undo');
    expect(editor.scene.scripts).toBeUndefined();
    editor.dispose();
  },
);

test('choosing a script in the settings brings code of the right kind, once', () => {
  const editor = edit(room(8, 5, { agents: [walker([7, 0])] }));
  const choose = (settings) => {
    const agent = agentOf(editor, 'walker');
    expect(reviseAgent(editor, agent, { ...agent, task: { ...agent.task, ...settings } })).toBe(true);
    return agentOf(editor, 'walker').task.script;
  };
  expect(choicesOf(editor, 'task.algorithm')).not.toContain('script');
  expect(choose({ heuristic: 'script' })).toBe('heuristic');
  expect(choose({ algorithm: 'script' })).toBe('search');
  expect(choose({ algorithm: 'astar' })).toBe('heuristic');
  expect(choicesOf(editor, 'task.algorithm')).toContain('script');
  expect(choicesOf(editor, 'task.script')).toEqual(['heuristic', 'search']);
  editor.dispose();
});

test('a second script leaves the first with the agent that had not named it', () => {
  const scripts = { only: 'export const heuristic = () => 0;' };
  const editor = edit(room(8, 5, { scripts, agents: [walker([7, 0], { heuristic: 'script' }), other] }));
  writeScript(editor, agentOf(editor, 'other'), 'aim');
  expect(editor.scene.agents.map(({ task }) => task.script)).toEqual(['only', 'pursuer']);
  editor.dispose();
});

test('a new search joins a comparison of algorithms', () => {
  const compare = { agents: ['walker'], setting: 'task.algorithm', values: ['astar', 'bfs'] };
  const editor = edit(room(8, 5, { agents: [walker([7, 0])], compare }));
  writeScript(editor, agentOf(editor, 'walker'), 'search');
  expect(editor.player.variants.map(({ name }) => name)).toEqual(['My search', 'A*', 'Breadth-first']);
  editor.dispose();
});
