import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerTo } from '../wasm/challenges/support';
import { accessibilityFaults, dropFile, phone, sceneOf, setScene, useBrowser } from './support/browser';

const site = useBrowser();

async function write(page, code) {
  await page.getByRole('textbox', { name: 'Your code' }).click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(code);
}

async function downloaded(page, button) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('a student finds the first challenge, shrinks a mistake, solves it, and finds it kept', async () => {
  const page = await site.playground('', { viewport: { width: 1280, height: 800 } });
  await page.getByRole('link', { name: 'Challenges' }).click();
  await page.getByRole('link', { name: /Breadth-first search/ }).click();
  await page.getByText('0 of 3 marks').waitFor();

  await write(page, answerTo('breadth-first', 'wrong'));
  await page.getByText('1 of 3 marks').waitFor();
  await page.getByRole('button', { name: 'Shrink' }).click();
  await page.getByText(/Shrunk from 21×13/).waitFor();
  expect((await sceneOf(page)).map.rows.join('').length).toBeLessThan(50);
  expect(await accessibilityFaults(page)).toEqual([]);

  const model = answerTo('breadth-first', 'model');
  await write(page, model);
  await page.getByText('Solved: 3 of 3 marks').waitFor();
  await page.reload();
  expect(await downloaded(page, 'Save my answer')).toBe(model);
  await page.getByRole('link', { name: 'All challenges' }).click();
  await page.getByText('Solved, 3 of 3 marks').waitFor();
});

test("a teacher's scene becomes a link without the solution, which a student opens on a phone", async () => {
  const teacher = await site.playground();
  await setScene(teacher, {
    format: 1,
    title: '<b>Tag</b>',
    map: { rows: Array(4).fill('........') },
    scripts: { mine: 'export const aim = ({ target }) => target.at; // secret' },
    agents: [
      { id: 'thief', at: [7, 0] },
      { id: 'guard', at: [0, 3], task: { type: 'chase', target: 'thief', method: 'script' } },
    ],
  });
  await teacher.getByRole('button', { name: 'Export' }).click();
  await teacher.getByRole('button', { name: 'Make a challenge' }).click();
  await teacher.getByLabel('Brief').fill('Catch `him`.');
  await teacher.getByLabel('seeded starts').fill('2');
  await teacher.getByRole('button', { name: 'Try the marks' }).click();
  await teacher.getByText('Your script gets 2 of 2').waitFor();
  const file = await downloaded(teacher, 'Save the file');
  expect(file).not.toContain('secret');
  await teacher.getByRole('button', { name: 'Copy the link' }).click();
  const link = await teacher.getByRole('link', { name: 'See it as a student' }).getAttribute('href');

  const student = await site.newPage(phone);
  await student.goto(link);
  await student.getByRole('heading', { name: '<b>Tag</b>' }).waitFor();
  await write(student, 'export function aim() {\n  console.log("here");\n  return nowhere;\n}');
  await student.getByText('0 of 2 marks').waitFor();
  await student.getByText(/as drawn. Script "answer", line 3: ReferenceError/).waitFor();
  await student.getByRole('group', { name: 'Console' }).getByText('here').waitFor();
  expect(await student.getByRole('group', { name: 'Runs' }).getByRole('button').count()).toBe(3);
  expect(await student.evaluate(() => document.documentElement.scrollWidth)).toBe(phone.viewport.width);

  await dropFile(teacher, 'tag.challenge.json', file);
  await teacher.getByRole('heading', { name: '<b>Tag</b>' }).waitFor();
});
