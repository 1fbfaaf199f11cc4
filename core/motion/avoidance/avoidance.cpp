#include "motion/avoidance/avoidance.hpp"

#include <algorithm>

#include "motion/avoidance/orca.hpp"
#include "motion/avoidance/rvo.hpp"
#include "motion/avoidance/sidestep.hpp"

namespace headoff {
namespace {

constexpr double repulsionRange = 2;

Vec capped(Vec v, double longest) { return dot(v, v) > longest * longest ? v * (longest / length(v)) : v; }

Vec repulsion(const Disc& self, const Neighbours& neighbours, double range) {
  Vec push;
  for (const Disc* other : neighbours) {
    push = push + unit(self.at - other->at) * (1 - distance(self.at, other->at) / range);
  }
  return push;
}

// The velocity that takes a disc out of the walls that it overlaps; zero when it is clear, or buried too
// deep.
Vec escapeFromWalls(const Disc& self, const Walls& walls, const NearWalls& near, double topSpeed,
                    double seconds) {
  constexpr double slightest = 1e-9;
  if (walls.blocks(nearestCell(self.at))) {
    const std::optional<Cell> exit = walls.wayOut(self.at);
    return exit ? capped((exit->centre() - self.at) / seconds, topSpeed) : Vec{};
  }
  Vec out;
  for (const NearWalls::Wall& wall : near) {
    if (wall.isSolid && wall.clearance < -slightest) out = out - wall.away * wall.clearance;
  }
  return capped(out / seconds, topSpeed);
}

}  // namespace

Vec safeVelocity(const NeighbourGrid& everyone, int index, Vec preferred, double topSpeed, const Walls* walls,
                 double frameSeconds) {
  const Disc& self = everyone[index];
  const Neighbours neighbours = everyone.ahead(index, topSpeed, orcaHorizon, frameSeconds);
  if (neighbours.count == 0) return preferred;
  const NearWalls near = walls != nullptr ? walls->near(self.at, self.radius) : NearWalls{};
  return orcaVelocity(self, preferred, topSpeed, neighbours, near, frameSeconds);
}

bool isBesideAStander(const NeighbourGrid& everyone, int index, int ignored) {
  constexpr double margin = 0.6;
  const Disc& self = everyone[index];
  return std::ranges::any_of(everyone.ahead(index, margin, 1, 0, ignored), [&](const Disc* other) {
    const bool isNear = distance(self.at, other->at) < self.radius + other->radius + margin;
    return isNear && !other->yields && other->velocity == Vec{};
  });
}

Disc advanceDisc(const NeighbourGrid& everyone, int index, const DiscSettings& settings, Wish wish,
                 const Walls& walls, TimeStep step) {
  const Disc& self = everyone[index];
  const double topSpeed = wish.topSpeed;
  const double greatestChange = settings.acceleration * step.seconds;
  const auto withinForce = [&](Vec wanted) {
    return capped(self.velocity + capped(wanted - self.velocity, greatestChange), topSpeed);
  };
  const auto ahead = [&](double horizon) {
    return everyone.ahead(index, topSpeed, horizon, step.frameSeconds, wish.ignored);
  };
  const NearWalls near = walls.near(self.at, settings.radius);
  if (settings.avoidance == Avoidance::repulsion) {
    const double range = repulsionRange * std::max(1.0, 2 * settings.radius);
    const Vec push = repulsion(self, everyone.around(index, range, wish.ignored), range);
    wish.velocity = capped(wish.velocity + push * topSpeed, topSpeed);
  }
  keepToSidestep(wish, self);
  // Safety outranks the limit on force, which therefore applies only to what the body prefers.
  Vec preferred = withinForce(wish.velocity);
  if (const Vec escape = escapeFromWalls(self, walls, near, topSpeed, step.seconds); escape != Vec{}) {
    preferred = wish.velocity = escape;
    wish.isFleeing = true;
  }

  Disc next = self;
  next.velocity = preferred;
  if (walls.blocks(nearestCell(self.at))) {
    // No wall holds one who is inside a wall, so a swerve could take it anywhere.
    next.at = self.at + preferred * step.seconds;
    return next;
  }
  if (settings.hasRightOfWay()) {
    next = takeTurn(self, wish, preferred, ahead(orcaHorizon), near, step.frameSeconds);
  } else if (settings.avoidance == Avoidance::orca) {
    next.velocity = orcaVelocity(self, preferred, topSpeed, ahead(orcaHorizon), near, step.frameSeconds);
  } else if (settings.avoidance == Avoidance::rvo) {
    const Vec best = rvoVelocity(self, wish.velocity, topSpeed, ahead(rvoHorizon), near, step.frameSeconds);
    if (best != wish.velocity)
      next.velocity = capped(best, std::min(topSpeed, length(self.velocity) + greatestChange));
  }
  next.at = walls.slide(self.at, next.velocity * step.seconds, settings.radius, near);
  next.velocity = (next.at - self.at) * (1 / step.seconds);
  return next;
}

void noteProgress(Disc& disc, const Wish& wish, double seconds) {
  if (disc.progress.note(wish.isWaiting ? 0 : seconds, wish.remaining)) disc.precedence.concessions = 0;
}

}  // namespace headoff
