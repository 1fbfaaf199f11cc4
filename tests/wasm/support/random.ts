/** A seeded source of whole numbers from 0 up to, but not including, `count`. */
export function seededRandom(seed) {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}
