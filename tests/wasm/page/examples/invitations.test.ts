// For each example, a reader does what its description invites, and sees what it promises.
import { expect, test } from 'vitest';
import { exampleNames, readExample } from '../../support/files';
import { Reader } from '../reader';

/** By example: `(open) => …`, where `open()` gives a new reader at that example's start. */
const checks = Object.assign(
  {},
  ...Object.values(import.meta.glob('./*.checks.ts', { eager: true, import: 'default' })),
);

test('every example has a check, in one of the *.checks.ts files here', () => {
  expect(Object.keys(checks).sort()).toEqual([...exampleNames].sort());
});

test.each(Object.entries(checks))('%s does what it says', (name, check) => {
  const readers = [];
  expect.hasAssertions();
  check(() => {
    readers.push(new Reader(readExample(name)));
    return readers.at(-1);
  });
  for (const { editor } of readers) editor.dispose();
});
