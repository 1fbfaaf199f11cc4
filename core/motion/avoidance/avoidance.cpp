#include "motion/avoidance/avoidance.hpp"

#include "motion/avoidance/orca.hpp"

namespace headoff {
namespace {

constexpr double repulsionRange = 2;
constexpr double orcaRange = 2.5;

Vec capped(Vec v, double longest) {
  const double size = length(v);
  return size > longest ? v * (longest / size) : v;
}

Vec repulsion(const Disc& self, const Neighbours& neighbours) {
  Vec push;
  for (const Disc* other : neighbours) {
    const double strength = 1 - distance(self.at, other->at) / repulsionRange;
    push = push + unit(self.at - other->at) * strength;
  }
  return push;
}

}  // namespace

Vec safeVelocity(const NeighbourGrid& everyone, int index, Vec preferred, double topSpeed, const Walls* walls,
                 double frameSeconds) {
  const Neighbours neighbours = everyone.around(index, orcaRange + 2 * topSpeed * frameSeconds);
  if (neighbours.count == 0) return preferred;
  return orcaVelocity(everyone[index], preferred, topSpeed, neighbours, walls, frameSeconds);
}

Disc advanceDisc(const NeighbourGrid& everyone, int index, const DiscSettings& settings, Vec wanted,
                 double topSpeed, const Walls& walls, TimeStep step) {
  const Disc& self = everyone[index];
  if (settings.avoidance == Avoidance::repulsion) {
    const Vec push = repulsion(self, everyone.around(index, repulsionRange));
    wanted = capped(wanted + push * topSpeed, topSpeed);
  }
  const Vec change = capped(wanted - self.velocity, settings.acceleration * step.seconds);
  Vec velocity = capped(self.velocity + change, topSpeed);
  // Safety outranks the limit on force, which therefore applies only to what the body prefers.
  if (settings.avoidance == Avoidance::orca) {
    velocity = safeVelocity(everyone, index, velocity, topSpeed, &walls, step.frameSeconds);
  }
  const Vec at = walls.slide(self.at, velocity * step.seconds, settings.radius);
  return {at, (at - self.at) / step.seconds, self.radius, self.yields};
}

}  // namespace headoff
