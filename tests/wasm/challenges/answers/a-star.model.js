export function search({ start, goal, neighbours }) {
  const guess = ([x, y]) => {
    const [dx, dy] = [Math.abs(x - goal[0]), Math.abs(y - goal[1])];
    return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
  };
  const expanded = new Set();
  const waiting = [{ cell: start, spent: 0, rank: 0, path: [start] }];
  while (waiting.length > 0) {
    const { cell, spent, path } = waiting.sort((a, b) => b.rank - a.rank).pop();
    if (String(cell) === String(goal)) return path;
    if (expanded.has(String(cell))) continue;
    expanded.add(String(cell));
    for (const step of neighbours(cell)) {
      if (expanded.has(String(step.cell))) continue;
      const rank = spent + step.cost + guess(step.cell);
      waiting.push({ cell: step.cell, spent: spent + step.cost, rank, path: [...path, step.cell] });
    }
  }
  return null;
}
