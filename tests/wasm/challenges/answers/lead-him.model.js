export function aim({ self, target, map }) {
  let point = target.at;
  for (let seconds = 0; seconds < 20; seconds += 0.1) {
    const next = target.at.map((part, axis) => part + seconds * target.velocity[axis]);
    if (map.isWall(next)) break;
    point = next;
    if ((map.distance(self.at, point) - 0.5) / self.speed <= seconds) break;
  }
  return point;
}
