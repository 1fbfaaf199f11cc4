import { expect, test } from 'vitest';
import { formats } from '../../fuzz/import/levels.mjs';
import { trial } from '../../fuzz/import/trial.mjs';
import { engine } from './support';

const seeds = 30;

test.each(Object.keys(formats))(
  '%s levels are read however they are saved, and survive damage',
  async (format) => {
    let read = 0;
    for (let seed = 1; seed <= seeds; seed++) read += (await trial(engine, format, seed)).read;
    // Damaged copies must get past the first checks too.
    expect(read).toBeGreaterThan(2 * seeds);
  },
);
