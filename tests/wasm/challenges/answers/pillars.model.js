const cellsAhead = 5;

export function steer({ self, goal, map, cast }) {
  const [x, y] = self.at;
  const toward = (point) => {
    const length = Math.hypot(point[0] - x, point[1] - y) || 1;
    return [(point[0] - x) / length, (point[1] - y) / length];
  };
  const fits = (point) => {
    const [alongX, alongY] = toward(point);
    return [self.radius, -self.radius].every((side) => {
      const shifted = (at) => [at[0] - side * alongY, at[1] + side * alongX];
      return cast(shifted(self.at), shifted(point)) === null;
    });
  };
  let cell = self.at.map(Math.round);
  let aim;
  for (let ahead = 0; ahead < cellsAhead && map.distance(goal, cell) > 0; ahead++) {
    const steps = map
      .neighbours(cell)
      .map((step) => ({ ...step, rest: step.cost + map.distance(goal, step.cell) }));
    cell = steps.sort((a, b) => a.rest - b.rest)[0].cell;
    if (!aim || fits(cell)) aim = cell;
  }
  return toward(aim && !fits(goal) ? aim : goal).map((part) => part * self.speed);
}
