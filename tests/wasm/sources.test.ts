// The table of docs/sources.md names only scenes and lessons that exist.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lessons } from '../../web/learn/lessons';
import { exampleNames, root } from './support/files';

const read = (path) => readFileSync(join(root, path), 'utf8');

const [, , ...ideas] = read('docs/sources.md')
  .split('\n')
  .filter((line) => line.startsWith('|'))
  .map((line) => {
    const [, source, idea, scenes, lesson] = line.split('|').map((cell) => cell.trim().replaceAll('\\', ''));
    return { source, idea, scenes, lesson };
  });

test('each of the four sources has its ideas', () => {
  expect([...new Set(ideas.map(({ source }) => source))]).toEqual(['Blog post', 'Lecture', 'Diary', 'Paper']);
});

test('every scene that it names is an example', () => {
  const named = ideas.flatMap(({ scenes }) => (scenes === '–' ? [] : scenes.replaceAll('`', '').split(', ')));
  expect(named.length).toBeGreaterThan(40);
  expect(named.filter((name) => !exampleNames.includes(name))).toEqual([]);
});

test('every lesson that it names has that number and that section', () => {
  const sections = lessons.flatMap(({ page }, index) =>
    [...read(`web/learn/${page}.html`).matchAll(/<h2>(.*?)<\/h2>/g)].map(
      ([, heading]) => `[${index + 1}. ${heading}](../web/learn/${page}.html)`,
    ),
  );
  const named = ideas.map(({ lesson }) => lesson).filter((lesson) => lesson !== '–');
  expect(named.length).toBeGreaterThan(40);
  expect(named.filter((lesson) => !sections.includes(lesson))).toEqual([]);
});

test('every scene that a lesson shows or links is an example', () => {
  const named = lessons.flatMap(({ page }) =>
    [...read(`web/learn/${page}.html`).matchAll(/(?:scenes\/|\?scene=)([\w-]+)/g)].map(([, name]) => name),
  );
  expect(named).toEqual(
    expect.arrayContaining(['rvo-channel', 'arrive-at-each-node', 'passable-units', 'scent-trail']),
  );
  expect(named.filter((name) => !exampleNames.includes(name))).toEqual([]);
});
