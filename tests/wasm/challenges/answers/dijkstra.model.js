export function search({ start, goal, neighbours }) {
  const expanded = new Set();
  const waiting = [{ cell: start, spent: 0, path: [start] }];
  while (waiting.length > 0) {
    const { cell, spent, path } = waiting.sort((a, b) => b.spent - a.spent).pop();
    if (String(cell) === String(goal)) return path;
    if (expanded.has(String(cell))) continue;
    expanded.add(String(cell));
    for (const step of neighbours(cell)) {
      if (expanded.has(String(step.cell))) continue;
      waiting.push({ cell: step.cell, spent: spent + step.cost, path: [...path, step.cell] });
    }
  }
  return null;
}
