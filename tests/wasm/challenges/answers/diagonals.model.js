export function heuristic([x, y], goal) {
  const [dx, dy] = [Math.abs(x - goal[0]), Math.abs(y - goal[1])];
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
}
