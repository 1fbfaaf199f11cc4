import { expect, test } from 'vitest';
import { suggestionsFor } from '../../../web/editor/agents';
import { reviseAgent } from '../../../web/editor/revise-agent';
import { firstValues, variablesOf } from '../../../web/panels/compare/settings';
import { activeParams, conform } from '../../../web/player/params';
import { edit, engine, room, walker } from './support';

const catalogue = engine.catalogue();
const taskParams = catalogue.agent.find(({ name }) => name === 'task').parts;
// A mind has to be built first, in its own panel.
const types = taskParams[0].options.map(({ name }) => name).filter((name) => name !== 'mind');

function choose(editor, name, value) {
  const { spec } = editor.selected;
  const task = conform(taskParams, { ...spec.task, [name]: value }, suggestionsFor(editor, spec));
  reviseAgent(editor, spec, { ...spec, task });
  editor.settle();
}

test.each(types)(
  'the inspector can give an agent the task %s, and each choice of it, and compare them',
  (type) => {
    const editor = edit(room(8, 5, { agents: [walker([7, 4]), { id: 'other', at: [4, 2] }] }));
    const refusals = [];
    editor.on('message', (text) => refusals.push(text));
    choose(editor, 'type', type);
    const scene = editor.scene;
    expect(scene.agents[0].task.type).toBe(type);

    for (const { name, options = [] } of activeParams(taskParams, scene.agents[0].task).slice(1)) {
      for (const option of options) choose(editor, name, option.name);
      editor.revise(scene);
    }
    for (const variable of variablesOf(catalogue, scene, ['walker'])) {
      editor.revise({
        ...scene,
        compare: { agents: ['walker'], setting: variable.path, values: firstValues(variable) },
      });
    }
    expect(refusals).toEqual([]);
    editor.dispose();
  },
);
