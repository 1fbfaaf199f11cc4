import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadEngine } from '../../../wasm/api/internal';
import { modelAnswerIn, sceneToSet } from '../../../wasm/challenge/from-scene';
import { challengeFromLink, challengeLink } from '../../../wasm/challenge/link';
import { caseScene } from '../../../wasm/challenge/marker';
import { challengeText, readChallenge } from '../../../wasm/challenge/read';
import { shrink } from '../../../wasm/shrink';
import { answerTo, grader } from './support';

const engine = await loadEngine({ scripts: true });
const { core } = engine;
const [bfs, dijkstra] = [answerTo('breadth-first', 'model'), answerTo('dijkstra', 'model')];

const walk = (rows, task = { algorithm: 'script' }) => ({
  format: 1,
  map: { rows, moves: 4 },
  agents: [{ id: 'walker', at: [0, 0], task: { type: 'go', to: [4, 0], ...task } }],
});
const file = {
  challenge: 1,
  title: 'Swamp',
  starter: ['export function search() {', '  return null;', '}'],
  scenes: [walk(['..9..', '.....']), walk(['..#..'])],
  marks: [{ points: 1 }, { points: 2, worstLateness: 0.5 }],
};
const challenge = readChallenge(core, file);

describe('marks', () => {
  const grade = grader(core, challenge);

  test('go by thresholds, and a run that nobody can win does not count', () => {
    // Through the swamp it costs 12, and round it 6.
    expect(grade(bfs)).toMatchObject({
      points: 1,
      outOf: 3,
      success: 1,
      worstLateness: 1,
      earned: [true, false],
    });
    expect(grade(dijkstra)).toMatchObject({ points: 3, meanLateness: 0 });
    expect(grade(challenge.starter)).toMatchObject({
      points: 0,
      success: 0,
      worst: { scene: 0, standing: 'lost' },
    });
  });

  test('are lost by a script that fails, even in a run that nobody can win', () => {
    const careless = dijkstra.replace('return null', 'return [start, goal]');
    expect(grade(careless)).toMatchObject({
      points: 0,
      success: 0.5,
      worst: { scene: 1, standing: 'failed' },
    });
  });

  test('measure effort against A*, and not against jump points', () => {
    const scenes = [walk(Array(5).fill('.....'), { heuristic: 'script' })];
    const guess = grader(core, readChallenge(core, { ...file, scenes, marks: [{ effort: 1 }] }));
    expect(guess(answerTo('first-guess', 'model'))).toMatchObject({ points: 1, effort: 1 });
    expect(guess('export const heuristic = () => 0;').effort).toBeGreaterThan(2);
  });

  test('name a worst case that replays, and shrinks', () => {
    const seeded = readChallenge(core, {
      ...file,
      scenes: [walk(['.99...', '.99.#.', '......'])],
      seeds: [1, 2, 3],
    });
    const { worst } = grader(core, seeded)(bfs);
    const scene = caseScene(core, seeded, worst, bfs);
    const [own, builtIn] = engine
      .variants(scene)
      .map((variant) => engine.run(variant.scene).agents.walker.time);
    expect(own / builtIn - 1).toBeCloseTo(worst.lateness);
    expect(shrink(core, scene)).toMatchObject({ fault: 'late', scene: { scripts: { answer: bfs } } });
  });
});

test("a script's failure shrinks to the same failure", () => {
  const mine = `export function search({ start, goal, map }) {
    if (map.width < 4) throw new Error('Too narrow');
    return [start, goal];
  }`;
  const { scene, fault, why } = shrink(core, { ...walk(Array(6).fill('.........')), scripts: { mine } });
  expect([fault, scene.map.rows]).toEqual(['failed', ['....']]);
  expect(why).not.toContain('Too narrow');
});

describe('a challenge', () => {
  test('comes back whole from its file and its link', async () => {
    const link = await challengeLink(core, challenge);
    expect(readChallenge(core, challengeText(challenge))).toEqual(challenge);
    expect(await challengeFromLink(core, `See https://example.org/learn/challenge.html${link}.`)).toEqual(
      challenge,
    );
    await expect(challengeFromLink(core, link.slice(0, -9))).rejects.toThrow(/cut off: 9 of its characters/);
  });

  test("that is made from a scene leaves the teacher's solution behind", () => {
    const chase = (id, script) => ({
      id,
      at: [0, 0],
      task: { type: 'chase', target: 't', method: 'script', script },
    });
    const scene = {
      format: 1,
      map: { rows: ['....'] },
      scripts: { mine: '// secret', answer: '// the rival', spare: '// secret too' },
      agents: [
        { id: 't', at: [3, 0], task: { type: 'player' } },
        chase('guard', 'mine'),
        chase('rival', 'answer'),
      ],
    };
    const made = readChallenge(core, { ...file, scenes: [sceneToSet(scene, 'aim', ['guard'])] });
    expect(modelAnswerIn(scene, 'aim', ['guard'])).toBe('// secret');
    expect(challengeText(made)).not.toContain('secret');
    expect(made.scenes[0].scripts).toEqual({ 'given-answer': '// the rival' });
    expect(made.scenes[0].agents.map(({ task }) => task.script ?? task.type)).toEqual([
      'flee',
      'answer',
      'given-answer',
    ]);
  });

  test('in the docs is one, and can be solved', () => {
    const page = readFileSync(new URL('../../../docs/challenges.md', import.meta.url), 'utf8');
    const sample = readChallenge(core, /```jsonc\n(.*?)```/s.exec(page)[1]);
    expect(grader(core, sample)(answerTo('a-star', 'model')).points).toBe(3);
  });

  const wide = walk(['.'.repeat(257)]);
  test.each([
    ['{"challenge": 1, "title"', 'syntax', /damaged or cut short/],
    [walk(['.....']), 'invalid', /This is a scene/],
    [{ ...file, challenge: 2 }, 'unsupported', /newer Headoff/],
    [{ ...file, title: undefined }, 'invalid', /title must be text/],
    [{ ...file, seed: [1] }, 'invalid', /seed is not understood/],
    [{ ...file, seeds: 10 }, 'invalid', /seeds must be a list/],
    [{ ...file, seeds: [1, -1] }, 'invalid', /seeds\[1\] must be/],
    [{ ...file, seeds: Array(500).fill(1) }, 'limit', /1,000 runs/],
    [{ ...file, until: 601 }, 'invalid', /until must be a number from 1 to 600/],
    [{ ...file, marks: [] }, 'invalid', /marks must be a list of at least one/],
    [{ ...file, marks: [{ success: 90 }] }, 'invalid', /marks\[0\].success must be a number from 0 to 1/],
    [{ ...file, marks: [{ lateness: 0 }] }, 'invalid', /lateness is not understood.*meanLateness/],
    [{ ...file, scenes: ['maze.json'] }, 'invalid', /scenes\[0\]: scene must be a scene/],
    [{ ...file, scenes: [walk(['.....'], {})] }, 'invalid', /nobody whose task uses the script "answer"/],
    [{ ...file, scenes: [...file.scenes, walk(['.....', '.'])] }, 'invalid', /In scenes\[2\]: map.rows/],
    [
      { ...file, scenes: [...file.scenes, walk(['.....'], { heuristic: 'script' })] },
      'invalid',
      /one function/,
    ],
    [{ ...file, scenes: [wide] }, 'limit', /256 cells a side/],
    [' '.repeat(5e6), 'limit', /bytes/],
  ])('is refused with its cause, case %#', (source, code, message) => {
    expect(() => readChallenge(core, source)).toThrow(
      expect.objectContaining({ code, message: expect.stringMatching(message) }),
    );
  });
});
