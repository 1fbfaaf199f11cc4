export function heuristic([x, y], goal) {
  const [dx, dy] = [Math.abs(x - goal[0]), Math.abs(y - goal[1])];
  return dx + dy;
}
