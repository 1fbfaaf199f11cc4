// Someone who tries everything, from an empty scene.
import { expect, test } from 'vitest';
import { generateMap } from '../../../wasm/engine/generate';
import '../../../web/editor/all-handles';
import { presentAgents, steer, suggestionsFor } from '../../../web/editor/agents';
import { roundCell } from '../../../web/editor/cells';
import { renameAgent } from '../../../web/editor/rename-agent';
import { resized } from '../../../web/editor/resize';
import { reviseAgent } from '../../../web/editor/revise-agent';
import { tools } from '../../../web/editor/toolbox';
import { outcomesOf } from '../../../web/element/outcomes';
import { setComparison } from '../../../web/panels/compare/set-comparison';
import { firstValues, variablesOf } from '../../../web/panels/compare/settings';
import { withMapReplaced } from '../../../web/panels/generator/replace-map';
import { boardOf } from '../../../web/panels/scoreboard/rows';
import { conform } from '../../../web/player/params';
import { seededRandom } from '../support/random';
import { edit, engine, room, seek, use } from './support';

const maze = generateMap(engine.core, { kind: 'maze', width: 9, height: 7, seed: 1 });
const toolsOf = (...groups) => tools.filter(({ group }) => groups.includes(group));

/** Each action returns what it did, for the report of a failure. */
function actionsOn(editor, random) {
  const oneOf = (items) => items[random(items.length)];
  const someone = () => oneOf(presentAgents(editor));
  const cell = () => {
    const agent = random(3) === 0 && someone();
    return agent
      ? roundCell([agent.x, agent.y])
      : [random(editor.terrain.width), random(editor.terrain.height)];
  };
  const useOneOf = (offered) => () => {
    const [{ name }, cells] = [oneOf(offered), random(2) ? [cell()] : [cell(), cell()]];
    use(editor, name, cells);
    return `${name} ${cells.join(' ')}`;
  };
  const doOneOf = (deeds) => () => {
    const [name, deed] = oneOf(Object.entries(deeds));
    deed();
    return name;
  };
  const changeTask = () => {
    const { spec } = someone() ?? {};
    const { parts } = editor.catalogue.agent.find(({ name }) => name === 'task');
    const type = oneOf(parts[0].options).name;
    if (!spec || editor.frame.agents.length < 2) return 'nothing';
    reviseAgent(editor, spec, {
      ...spec,
      task: conform(parts, { ...spec.task, type }, suggestionsFor(editor, spec)),
    });
    return `${spec.id} to ${type}`;
  };
  const compare = () => {
    const { catalogue, scene } = editor;
    if (!scene.agents?.length) return 'nothing';
    const agents = [oneOf(scene.agents).id];
    const variable = oneOf(variablesOf(catalogue, scene, agents));
    setComparison(editor, { agents, setting: variable.path, values: firstValues(variable) });
    return `compare ${variable.path} of ${agents}`;
  };
  return [
    useOneOf(tools),
    useOneOf(toolsOf('agents')),
    useOneOf(toolsOf('agents', 'route')),
    useOneOf(toolsOf('move', 'erase', 'graph')),
    changeTask,
    compare,
    doOneOf({ begin: () => seek(editor, 0.3), finish: () => seek(editor, 8) }),
    doOneOf({
      restart: () => editor.restart(),
      play: () => editor.play(),
      steer: () => steer(editor, [1, 0]),
    }),
    doOneOf({ undo: () => editor.travel('undo'), redo: () => editor.travel('redo') }),
    doOneOf({
      shrink: () => editor.revise(resized(editor.bakedScene(), [7, 5], editor.terrain.tiles)),
      generate: () => editor.open(withMapReplaced(editor.bakedScene(), maze)),
      rename: () => someone() && renameAgent(editor, someone().id, `name-${random(1e6)}`),
    }),
  ];
}

const seeds = Array.from({ length: 12 }, (_, index) => index + 1);

test.each(seeds)('nothing is refused, unsaid or lost, and the scene always opens again (seed %i)', (seed) => {
  const random = seededRandom(seed * 7919);
  const editor = edit(room(9, 6));
  const empty = editor.scene;
  const actions = actionsOn(editor, random);
  const [done, refusals] = [[], []];
  editor.on('message', (text, tone) => tone === 'error' && refusals.push(text));
  while (done.length < 24) {
    done.push(actions[random(actions.length)]());
    editor.settle();
    const story = done.join('; ');
    const outcomes = outcomesOf(editor);
    expect(refusals, story).toEqual([]);
    expect(() => edit(editor.scene).dispose(), story).not.toThrow();
    expect(JSON.stringify([outcomes, boardOf(editor)]), story).not.toMatch(/undefined|NaN/);
    if (editor.player.finished && editor.time > 0) expect(outcomes, story).not.toEqual([]);
  }
  while (editor.canUndo) editor.travel('undo');
  expect(editor.scene).toEqual(empty);
  editor.dispose();
});
