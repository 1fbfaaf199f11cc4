import { expect, test } from 'vitest';
import { edit, room, seek } from './support';

const sliding = { boxes: [{ at: [1, 2], through: [[5, 2]] }] };
const timed = { doors: [{ at: [1, 2], timetable: { closed: 1, open: 1 } }] };
const crowds = [
  {
    area: [
      [0, 0],
      [1, 0],
    ],
    to: [5, 0],
    count: 1,
  },
];

function timeReached(more) {
  const editor = edit(room(8, 3, more));
  seek(editor, 20);
  return editor.time;
}

test.each([sliding, timed])('%j plays on without any agent, but ends with a crowd', (scenery) => {
  expect(timeReached(scenery)).toBe(20);
  expect(timeReached({ ...scenery, crowds })).toBeLessThan(20);
});

test('scenery that stands still has nothing to play', () => {
  expect(timeReached({ boxes: [{ at: [1, 1] }], doors: [{ at: [3, 1] }] })).toBe(0);
});
