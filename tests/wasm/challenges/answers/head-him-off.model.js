export function aim({ self, target, map, time }) {
  const slack = ([x, y, due]) => due - time - (map.distance(self.at, [x, y]) - 0.5) / self.speed;
  const meeting = target.route.find((point) => slack(point) >= 0) ?? target.route.at(-1);
  return meeting ? meeting.slice(0, 2) : target.at;
}
