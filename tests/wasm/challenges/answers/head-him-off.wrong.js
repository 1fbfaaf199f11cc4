// Waits at the end of his route, though it could meet him sooner.
export function aim({ target }) {
  return target.route.at(-1)?.slice(0, 2) ?? target.at;
}
