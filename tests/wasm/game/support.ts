import { expect } from 'vitest';
import { gameEngine } from '../../../wasm/engine/game-engine';
import { loadGame } from '../../../wasm/engine/load-game';

export const core = await loadGame();
export const engine = gameEngine(core);

export function expectRefusal(attempt, field, code = 'invalid') {
  expect(attempt).toThrow(expect.objectContaining({ name: 'HeadoffError', code, field }));
}

export const pairAt = (pairs, body) => [pairs[2 * body], pairs[2 * body + 1]];

export function moveOn(positions, velocities, dt) {
  for (let part = 0; part < positions.length; part++) positions[part] += velocities[part] * dt;
}

/** The least distance between two centres. */
export function leastGap(positions) {
  let least = Infinity;
  for (let a = 0; a < positions.length; a += 2) {
    for (let b = 0; b < a; b += 2) {
      least = Math.min(least, Math.hypot(positions[a] - positions[b], positions[a + 1] - positions[b + 1]));
    }
  }
  return least;
}

/** The least distance from a centre to a wall that is next to it. */
export function leastClearance(rows, positions) {
  let least = Infinity;
  for (let body = 0; 2 * body < positions.length; body++) {
    const [x, y] = pairAt(positions, body);
    for (let row = Math.round(y) - 1; row <= Math.round(y) + 1; row++) {
      for (let column = Math.round(x) - 1; column <= Math.round(x) + 1; column++) {
        if ((rows[row]?.[column] ?? '#') !== '#') continue;
        const outside = (offset) => Math.max(0, Math.abs(offset) - 0.5);
        least = Math.min(least, Math.hypot(outside(x - column), outside(y - row)));
      }
    }
  }
  return least;
}

/** Frames vary in length, with a hitch now and then. */
export const frameLength = (frame) =>
  frame % 97 === 50 ? 0.1 : [1 / 60, 1 / 144, 1 / 30, 1 / 60, 1 / 50][frame % 5];
