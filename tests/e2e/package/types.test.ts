// The package's types, as a user's compiler sees them.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { exampleNames, readExample, root } from '../../wasm/support/files';
import { projectUsingHeadoff } from '../support/project';

const opening = `import { load, type Scene, type SceneDefinition, type TaskDefinition } from 'headoff';
const engine = await load();
const map = { rows: ['..'] };`;

const withTask = (task) => `{ format: 1, map, agents: [{ id: 'a', at: [0, 0], task: ${task} }] }`;

/** Each line has one mistake. */
const mistakes = [
  `engine.run(${withTask("{ type: 'go', to: [1, 0], algoritm: 'astar' }")});`,
  `engine.simulate({ format: 1, map, agents: [{ id: 'a', at: [0, 0], sped: 1 }] });`,
  `engine.trials({ format: 1, map, dors: [] });`,
  `engine.generateMap({ kind: 'maze', width: 9, height: 9, fill: 1 });`,
  `(${withTask("{ type: 'go', to: [1, 0], wieght: 2 }")}) satisfies SceneDefinition;`,
  `({ format: 1, map, doors: [{ at: [0, 0], timetabel: {} }] }) satisfies SceneDefinition;`,
  `({ type: 'chace', target: 'a' }) satisfies TaskDefinition;`,
  `({ type: 'chase', target: 'a', method: 'erliest' }) satisfies TaskDefinition;`,
  `({ type: 'chase', target: 'a', method: 'sight', lead: 1 }) satisfies TaskDefinition;`,
  `({ type: 'go', to: [0, 0], weight: 'heavy' }) satisfies TaskDefinition;`,
  `({ type: 'go' }) satisfies TaskDefinition;`,
];

const examples = exampleNames.map((name) => {
  const scene = JSON.stringify({ ...readExample(name), map: { rows: [] } });
  return `{ const exact: SceneDefinition = ${scene}; const open: Scene = exact; engine.run(exact); engine.run(${scene}); }`;
});

const programs = {
  'released.ts': readFileSync(join(root, 'tests/released/typed-program-0.1.ts')),
  'examples.ts': [opening, ...examples].join('\n'),
  'mistakes.ts': [opening, ...mistakes].join('\n'),
};
const project = projectUsingHeadoff({
  ...programs,
  'tsconfig.json': JSON.stringify({
    files: Object.keys(programs),
    compilerOptions: { strict: true, noEmit: true, target: 'es2022', module: 'preserve', types: [] },
  }),
});
const { stdout } = spawnSync(join(root, 'node_modules/.bin/tsc'), [], { cwd: project, encoding: 'utf8' });
const errors = stdout.split('\n').filter((line) => line.includes('error TS'));

test('a program written against the released types compiles, and so does every example', () => {
  expect(errors.filter((line) => !line.startsWith('mistakes.ts'))).toEqual([]);
});

test.each(mistakes)('%s does not compile', (mistake) => {
  const line = programs['mistakes.ts'].split('\n').indexOf(mistake) + 1;
  expect(errors).toContainEqual(expect.stringContaining(`mistakes.ts(${line},`));
});
