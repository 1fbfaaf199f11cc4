export function aim({ self, target, allies, map }) {
  const [ally] = allies;
  const lead = map.distance(target.at, ally.at) - map.distance(target.at, self.at);
  if (lead > 0 || (lead === 0 && self.id < ally.id)) return target.at;

  // The ally's own way to him is barred, so that this guard comes from another side.
  const [start, goal] = [self.at, target.at].map((point) => point.map(Math.round));
  const allyGap = map.distance(target.at, ally.at);
  const isBarred = (cell) =>
    String(cell) !== String(goal) &&
    map.distance(target.at, cell) + map.distance(ally.at, cell) < allyGap + 0.1;
  const firstStepTo = new Map([[String(start), undefined]]);
  const waiting = [start];
  for (const here of waiting) {
    for (const { cell } of map.neighbours(here)) {
      if (firstStepTo.has(String(cell)) || isBarred(cell)) continue;
      firstStepTo.set(String(cell), firstStepTo.get(String(here)) ?? cell);
      waiting.push(cell);
    }
  }
  return firstStepTo.get(String(goal)) ?? target.at;
}
