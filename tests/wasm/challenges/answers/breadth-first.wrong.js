// A stack in place of the queue makes it depth-first.
export function search({ start, goal, neighbours }) {
  const pathTo = new Map([[String(start), [start]]]);
  const waiting = [start];
  while (waiting.length > 0) {
    const here = waiting.pop();
    const path = pathTo.get(String(here));
    if (String(here) === String(goal)) return path;
    for (const { cell } of neighbours(here)) {
      if (pathTo.has(String(cell))) continue;
      pathTo.set(String(cell), [...path, cell]);
      waiting.push(cell);
    }
  }
  return null;
}
