import { expect, test } from 'vitest';
import { writeMovingAiMap, writeRows } from '../../../wasm/import/write-map';
import { rowsOf } from './support';

test('a written .map is read back, and says what it lost', async () => {
  const legend = { r: { cost: 0.5 }, w: { wall: true } };
  const { text, notes } = writeMovingAiMap({ format: 1, map: { rows: ['.#r', '_w5'], legend, moves: 4 } });
  expect(await rowsOf(text)).toEqual(['.#.', '##.']);
  expect(notes.join(' ')).toMatch(/"_" as wall.*"r", "5" as plain floor.*8 moves/);
});

test.each([writeMovingAiMap, writeRows])('%o names all else that a scene has', (write) => {
  const plain = { format: 1, title: 'Yard', map: { rows: ['..'] }, agents: [] };
  expect(write(plain).notes).toEqual([]);
  const { notes } = write({ ...plain, shapes: [{}], doors: [{}, {}], boxes: [{}, {}], graph: {} });
  expect(notes.join(' ')).toContain('without 1 shape, 2 doors, 2 boxes and the graph.');
});
