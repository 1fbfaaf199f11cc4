// Plays every mover against every obstacle, and holds what happens against the tables in the docs.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { movers, obstacles, staysAtLeast } from './cast';
import { distance, sceneOf, Trip } from './trip';

const page = readFileSync(new URL('../../../docs/methods/obstacles.md', import.meta.url), 'utf8');

/** `{ obstacle: { mover: words } }`, from the first table under that heading. */
function tableUnder(heading) {
  const [table] = page.split(`## ${heading}\n`)[1].match(/(^\|.*\n)+/m);
  const cellsOf = (line) =>
    line
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim());
  const [[, ...columns], , ...rows] = table.trim().split('\n').map(cellsOf);
  const rowOf = (cells) => Object.fromEntries(columns.map((column, index) => [column, cells[index]]));
  return Object.fromEntries(rows.map(([name, ...cells]) => [name, rowOf(cells)]));
}

const [start, middle, goal] = [
  [1, 2],
  [5, 2],
  [9, 2],
];
const openFloor = Array(5).fill('.'.repeat(11));
const oneGap = openFloor.map((row, y) => (y === middle[1] ? row : '.....#.....'));
const tripOf = (mover, rows) => new Trip(sceneOf(rows, mover('it', start, goal)), goal);

/** The last look does not count, since a member of a crowd vanishes near its goal. */
const isThrown = (looks) => looks.slice(1, -1).some(({ at }, index) => distance(at, looks[index].at) > 0.401);

function meet(mover, obstacle, rows) {
  const { looks, hasArrived, hasEnded, hasMind } = tripOf(mover, rows).edit(obstacle(middle)).finish();
  if (isThrown(looks)) return 'is thrown';
  const crossing = looks.find(({ at }) => at[0] >= middle[0]);
  const crossesItsCell = crossing && Math.abs(crossing.at[1] - middle[1]) < 0.35;
  if (crossesItsCell && crossing.time < staysAtLeast) return 'walks through';
  if (hasArrived) return crossesItsCell || rows === oneGap ? 'waits' : 'goes round';
  // A mind never ends: its action fails, and it chooses again.
  return hasEnded || hasMind ? 'gives up' : 'stands for ever';
}

function standUnder(mover, obstacle) {
  const trip = tripOf(mover, openFloor).playTo(42);
  const cell = trip.at.map(Math.round);
  const { looks, hasArrived } = trip.edit(obstacle(cell)).finish();
  if (!hasArrived) return 'stays';
  return isThrown(looks) ? 'is pushed out' : 'walks out';
}

const situations = {
  'In the open': (mover, obstacle) => meet(mover, obstacle, openFloor),
  'In the only gap': (mover, obstacle) => meet(mover, obstacle, oneGap),
  'Put on top': standUnder,
};

describe.each(Object.entries(situations))('%s', (heading, play) => {
  test.each(Object.entries(obstacles))('%s', (name, obstacle) => {
    const wordsFor = (forms) => {
      const byForm = Object.entries(forms).map(([form, mover]) => [form, play(mover, obstacle)]);
      return byForm.every(([, words]) => words === byForm[0][1]) ? byForm[0][1] : byForm.join('; ');
    };
    const row = Object.fromEntries(Object.entries(movers).map(([kind, forms]) => [kind, wordsFor(forms)]));
    if (process.env.SHOW)
      return process.stderr.write(`${heading} | ${name} | ${Object.values(row).join(' | ')}\n`);
    expect(row).toEqual(tableUnder(heading)[name]);
  });
});
