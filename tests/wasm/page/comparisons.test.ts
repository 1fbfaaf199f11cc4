import { describe, expect, test } from 'vitest';
import { runTrials } from '../../../wasm/engine/trials';
import '../../../web/editor/all-handles';
import { steer } from '../../../web/editor/agents';
import { reviseAgent } from '../../../web/editor/revise-agent';
import { scoresOf } from '../../../web/editor/scores';
import { setComparison } from '../../../web/panels/compare/set-comparison';
import { readValues, reassigned, variablesOf } from '../../../web/panels/compare/settings';
import { subjectsOf } from '../../../web/panels/compare/subjects';
import { boardOf } from '../../../web/panels/scoreboard/rows';
import { adviceFrom } from '../../../web/panels/trials/advice';
import { findingsOf, worstOf } from '../../../web/panels/trials/findings';
import { sceneToWatch } from '../../../web/panels/trials/watching';
import { variantNames } from '../../../web/player/comparison';
import { readExample } from '../support/files';
import { edit, engine, messageIn, room, seek, use, walker } from './support';

const opening = readExample('head-off');
const comparing = (scene, agents, setting, values) => ({ ...scene, compare: { agents, setting, values } });
const chaserMethods = comparing(opening, ['chaser'], 'task.method', ['sight', 'position']);
const alone = { ...opening, agents: opening.agents.slice(0, 2) };
const walk = room(20, 3, { agents: [walker([18, 0])] });

function board(scene) {
  const editor = edit(scene);
  seek(editor, 60);
  return boardOf(editor);
}

const rowsOf = ({ groups }) => groups.flatMap(({ rows }) => rows);

function findings(scene, count = 8) {
  return findingsOf(scene, runTrials(engine.core, scene, { count }).trials, variantNames(scene));
}

describe('whom to vary', () => {
  test('is any agent, or a whole team', () => {
    expect(subjectsOf(opening.agents, ['chaser'])).toEqual([
      { name: 'All pursuers of thief', agents: ['interceptor', 'chaser'] },
      ...opening.agents.map(({ id }) => ({ name: id, agents: [id] })),
    ]);
  });

  test('keeps the comparison for those who have its setting', () => {
    const handTo = (agents) =>
      reassigned(chaserMethods.compare, agents, variablesOf(engine.catalogue(), opening, agents));
    expect(handTo(['interceptor', 'chaser'])).toMatchObject({ agents: ['interceptor', 'chaser'] });
    expect(handTo(['thief'])).toBeUndefined();
  });

  test.each([
    ['task.method', ['team', 'position']],
    ['speed', [1, 2]],
    ['map.moves', [4]],
  ])('leaves each its own %s, whatever is edited meanwhile', (setting, values) => {
    const editor = edit(comparing(opening, ['interceptor', 'chaser'], setting, values));
    seek(editor, 1);
    use(editor, 'wall', [[0, 16]]);
    for (const { agents, map } of [editor.scene, editor.bakedScene()]) {
      expect(agents).toEqual(opening.agents);
      expect(map.moves ?? 8).toBe(8);
    }
  });
});

describe('the scoreboard', () => {
  test('shows the team-mate that made the catch', () => {
    const { groups } = board(chaserMethods);
    expect(groups.map(({ title }) => title)).toEqual(['Line of sight', 'Fixed lead']);
    expect(groups[0].rows).toMatchObject([
      { name: 'chaser', result: 'beaten' },
      { name: 'interceptor', result: '8.5 s', excess: 'best' },
    ]);
  });

  test('keeps one row for each run at the head of a script’s scores', () => {
    const agents = scoresOf(edit(chaserMethods)).map(({ agent }) => agent);
    expect(agents).toEqual(['chaser', 'chaser', 'interceptor', 'interceptor']);
  });

  test('offers no catch later than the one that was made', () => {
    const { verdict } = rowsOf(board(opening)).find(({ name }) => name === 'chaser');
    expect(verdict).toMatch(
      /^Another pursuer caught thief first, at 8.48 s, though it could have done so itself at 8.21 s/,
    );
    const slow = opening.agents.map((agent) => (agent.id === 'chaser' ? { ...agent, at: [0, 16] } : agent));
    expect(rowsOf(board({ ...opening, agents: slow }))[1].verdict).toMatch(
      /no walk from its start was sooner/,
    );
  });

  test('shows what the thief’s speed does to the chase', () => {
    const { groups } = board(comparing(alone, ['thief'], 'speed', [1.5, 12]));
    expect(groups.map(({ rows }) => rows.map(({ result }) => result))).toEqual([
      ['caught', expect.stringMatching(/^\d\.\d s$/)],
      ['got away', 'missed'],
    ]);
  });

  test('compares a walker’s speeds by time, and calls none of them best', () => {
    expect(rowsOf(board(comparing(walk, ['walker'], 'speed', [1.5, 6])))).toMatchObject([
      { name: 'Speed 1.5', result: '12.0 s', excess: '0%' },
      { name: 'Speed 6', result: '3.0 s', excess: '0%' },
    ]);
  });

  test('says when A* ran in place of jump points', () => {
    const oneWay = {
      format: 1,
      map: { rows: ['..>...', '......'] },
      agents: [walker([5, 0], { algorithm: 'jps' })],
    };
    expect(rowsOf(board(oneWay))).toMatchObject([
      { name: 'A*', verdict: expect.stringContaining('in place of jump') },
    ]);
    expect(edit(oneWay).run.inspect('walker').why).toContain('jump points, which cannot allow for one-way');
    const compared = (scene) =>
      rowsOf(board(comparing(scene, ['walker'], 'task.algorithm', ['jps', 'astar'])));
    expect(compared(oneWay).map(({ detail }) => detail)).toEqual(['ran as A*', '']);
    expect(compared(walk).map(({ detail }) => detail)).toEqual(['', '']);
  });

  test('says that a rule collided', () => {
    const results = (scene) => rowsOf(board(scene)).map(({ result }) => result);
    const headOn = readExample('head-on');
    expect(results(headOn)).toEqual(['collided', expect.stringMatching(/ s$/)]);
    expect(results(comparing(headOn, ['walker'], 'task.traffic', ['ignore']))).toEqual(['collided']);
  });

  test('keeps a walker’s cost when it comes to meet another', () => {
    const crossing = (y) => [walker([8, 0]), { ...walker([0, y]), id: 'other', at: [8, y] }];
    for (const y of [2, 0]) {
      const result = board(room(9, 3, { agents: crossing(y) }));
      expect(result.measure).toBe('Cost');
      expect(rowsOf(result).map(({ name, excess }) => [name, excess])).toEqual([
        ['walker', 'best'],
        ['other', 'best'],
      ]);
    }
  });

  test('keeps the decimals of a large cost, and names costs that stand among times', () => {
    const far = room(130, 2, { agents: [{ ...walker([129, 1]), speed: 9 }] });
    expect(rowsOf(board(far))[0].result).toBe('129.41');
    const prober = { id: 'prober', at: [0, 16], task: { type: 'probe', to: [3, 16] } };
    const mixed = rowsOf(board({ ...alone, agents: [...alone.agents, prober] }));
    expect(mixed.map(({ result }) => result)).toEqual(['8.5 s', expect.stringMatching(/^cost \d/)]);
  });
});

describe('trials', () => {
  test('count a team-mate’s catch', () => {
    const { trials } = runTrials(engine.core, chaserMethods, { count: 8 });
    expect(trials.map(({ outcome }) => outcome)).toEqual(Array(16).fill('caught'));
  });

  test.each([
    ['pursuer', comparing(alone, ['interceptor'], 'speed', [4, 6, 12])],
    ['walker', comparing(walk, ['walker'], 'speed', [4, 6, 12])],
  ])('name the fastest %s best', (_, scene) => {
    expect(adviceFrom(findings(scene))).toMatchObject({
      winners: ['Speed 12'],
      why: expect.stringMatching(/8 of 8, in \d\.\d s on average/),
    });
  });

  test('give a slow variant time to arrive', () => {
    const crawling = comparing(walk, ['walker'], 'speed', [0.05, 2]);
    expect(findings(crawling, 2).variants.map(({ successes }) => successes)).toEqual([2, 2]);
  });

  test('score a thief by staying free', () => {
    const found = findings(comparing(alone, ['thief'], 'speed', [0.5, 40]));
    expect(found.variants[0]).toMatchObject({ successes: 0, meanTime: expect.any(Number) });
    expect(adviceFrom(found)).toMatchObject({
      heading: 'Hardest to catch on this map:',
      winners: ['Speed 40'],
    });
  });

  test('do not count an arrival through somebody as a success', () => {
    const found = findings(readExample('head-on'), 20);
    const collided = found.variants[0].runs.filter(({ collisions }) => collisions > 0);
    expect(collided.length).toBeGreaterThan(0);
    expect(collided.filter(({ success }) => success)).toEqual([]);
  });

  test('keep equal values apart, and open the worst trial beside the best rival', () => {
    const scene = comparing(opening, ['chaser'], 'speed', [2, 2, 30]);
    const found = findings(scene);
    expect(found.variants.map(({ name, trials }) => [name, trials])).toEqual([
      ['Speed 2', 8],
      ['Speed 2 (2)', 8],
      ['Speed 30', 8],
    ]);
    const watched = (index) => sceneToWatch(engine.core, scene, found, worstOf(found.variants[index], found));
    expect(watched(2)).toMatchObject({ compare: { values: [30, 2] }, view: { selected: 'chaser' } });
    expect(watched(1).compare.values).toEqual([2, 30]);
    expect(readValues('2, 2.0; 6')).toEqual([2, 6]);
  });
});

describe('a change that takes the compared setting away', () => {
  const hunter = { id: 'hunter', at: [19, 2], speed: 0.5, task: { type: 'chase', target: 'walker' } };
  const chase = comparing({ ...walk, agents: [...walk.agents, hunter] }, ['hunter'], 'task.method', [
    'sight',
    'position',
  ]);
  const changes = {
    'another task': (editor) => reviseAgent(editor, hunter, { ...hunter, task: { type: 'wander' } }),
    'a route': (editor) =>
      use(editor, 'route', [
        [19, 2],
        [9, 2],
      ]),
    'erasing the target': (editor) => use(editor, 'erase', [[0, 0]]),
  };

  describe.each([0, 0.1])('at %f s', (time) => {
    test.each(Object.keys(changes))('%s ends the comparison, and Undo brings it back', (name) => {
      const editor = edit(chase);
      const said = [];
      editor.on('message', (text) => said.push(text));
      seek(editor, time);
      changes[name](editor);
      expect(() => edit(editor.scene)).not.toThrow();
      editor.restart();
      expect(said.join()).toMatch(/The comparison has ended/);
      expect(editor.player.variants).toHaveLength(1);
      expect(engine.readScene(editor.scene).agents.at(-1).task?.type).not.toBe('chase');
      editor.travel('undo');
      expect(editor.scene.compare).toEqual(chase.compare);
    });
  });

  test('is never made by an arrow key, and comparing after one asks for Restart', () => {
    const editor = edit(comparing(chase, ['walker'], 'task.algorithm', ['astar', 'bfs']));
    const { scene } = editor;
    const message = messageIn(editor);
    steer(editor, [1, 0]);
    expect([editor.scene, message()]).toEqual([scene, '']);
    setComparison(editor, undefined);
    steer(editor, [1, 0]);
    setComparison(editor, scene.compare);
    expect(message()).toBe('The recording gives walker another task. Restart first, and then compare.');
  });

  test('is refused when the fault lies in the comparison itself', () => {
    const editor = edit(chase);
    const message = messageIn(editor);
    expect(editor.revise(comparing(chase, ['hunter'], 'speed', [1, -1]))).toBe(false);
    expect(message()).toMatch(/^Compared value 2/);
  });
});
