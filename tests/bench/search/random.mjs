/** A seeded source of whole numbers: `below(count)` is from 0 to `count - 1`. */
export function randomFrom(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}
