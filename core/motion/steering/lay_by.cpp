#include "motion/steering/lay_by.hpp"

#include <algorithm>
#include <vector>

namespace headoff {

const Disc* pusherOf(const Disc& body, Vec home, const Neighbours& neighbours, const NearWalls& walls) {
  const bool isAtAWall =
      std::ranges::any_of(walls, [](const NearWalls::Wall& wall) { return wall.clearance < 0.1; });
  for (const Disc* other : neighbours) {
    const Precedence& theirs = other->precedence;
    const Vec offset = body.at - other->at;
    const bool isClose = length(offset) < body.radius + other->radius + 0.3;
    if (theirs.isResting || !isClose || dot(theirs.intent, offset) <= 0) continue;
    const bool drivesItOn = isAtAWall && dot(unit(theirs.intent), body.at - home) > 2 * body.radius;
    if (drivesItOn || other->progress.secondsWithoutProgress() > 2) return other;
  }
  return nullptr;
}

std::optional<LayBy> findLayBy(const Disc& body, const Disc& pusher, const Neighbours& neighbours,
                               const Mobility& mobility) {
  constexpr std::size_t mostCells = 150;
  constexpr double costOfPassing = 4;
  const Walls walls(mobility);
  const Vec course = unit(pusher.precedence.intent);
  const auto isFree = [&](Vec at) {
    const auto isOnIt = [&](const Disc* other) {
      return distance(other->at, at) < body.radius + other->radius;
    };
    const bool isOffTheLine = std::abs(cross(course, at - pusher.at)) > body.radius + pusher.radius;
    return isOffTheLine && walls.fits(at, body.radius) && std::ranges::none_of(neighbours, isOnIt);
  };

  std::vector<LayBy> reached{{nearestCell(body.at).centre(), 0}};
  std::optional<LayBy> best;
  double least = infinity;
  for (std::size_t next = 0; next < std::min(reached.size(), mostCells) && reached[next].steps < least;
       ++next) {
    const LayBy here = reached[next];
    const double cost = here.steps + (dot(here.at - pusher.at, course) < 0 ? costOfPassing : 0);
    if (cost < least && isFree(here.at)) {
      least = cost;
      best = here;
    }
    for (int move = 0; move < 4; ++move) {
      const Cell to = nearestCell(here.at) + moveOffsets[move];
      const bool isNew = std::ranges::find(reached, to.centre(), &LayBy::at) == reached.end();
      if (isNew && mobility.canStep(nearestCell(here.at), to))
        reached.push_back({to.centre(), here.steps + 1});
    }
  }
  return best;
}

}  // namespace headoff
