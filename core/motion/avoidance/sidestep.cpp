#include "motion/avoidance/sidestep.hpp"

#include <algorithm>

namespace headoff {
namespace {

// A near, flat wall that faces about that way.
const NearWalls::Wall* wallFacing(Vec direction, const NearWalls& walls) {
  for (const NearWalls::Wall& wall : walls) {
    const bool isFlat = wall.away.x == 0 || wall.away.y == 0;
    if (isFlat && wall.clearance < 0.4 && dot(wall.away, direction) > 0.7) return &wall;
  }
  return nullptr;
}

}  // namespace

void updateSidestep(Disc& body, Vec push, const NearWalls& walls, double seconds) {
  Sidestep& sidestep = body.precedence.sidestep;
  if (sidestep.walksFor > 0) {
    body.precedence.rank = std::min(body.precedence.rank, sidestep.rank);
    const double left = distance(body.at, sidestep.to);
    const bool wasMovedAway = left > 3 + 4 * body.radius;
    sidestep.walksFor = left < 0.2 || wasMovedAway ? 0 : sidestep.walksFor - seconds;
    return;
  }
  sidestep.waitsFor -= seconds;
  const NearWalls::Wall* ahead = push != Vec{} ? wallFacing(unit(push) * -1, walls) : nullptr;
  if (ahead == nullptr) return;
  const Vec across = rotated(ahead->away, {0, 1});
  const NearWalls::Wall* one = wallFacing(across, walls);
  const NearWalls::Wall* other = wallFacing(across * -1, walls);
  if ((one == nullptr) == (other == nullptr)) return;
  const NearWalls::Wall& side = one != nullptr ? *one : *other;
  // The corner of a room has space for both.
  const auto isInnerCorner = [&](const NearWalls::Wall& wall) {
    return dot(wall.away, ahead->away + side.away) < -0.5;
  };
  if (std::ranges::none_of(walls, isInnerCorner)) return;
  const double width = std::max(1.0, 2 * body.radius);
  const Vec corner = body.at - ahead->away * ahead->clearance - side.away * side.clearance;
  const double secondsToCross = 0.5 + 2 * width / body.precedence.topSpeed;
  sidestep = {corner + side.away * (width + 0.2), secondsToCross, secondsToCross,
              std::min(0.0, body.precedence.rank) - 0.1};
}

void keepToSidestep(Wish& wish, const Disc& body) {
  const Sidestep& sidestep = body.precedence.sidestep;
  if (sidestep.walksFor > 0) {
    wish.velocity = unit(sidestep.to - body.at) * wish.topSpeed;
    wish.isFleeing = true;
  } else if (sidestep.waitsFor > 0 && !wish.isFleeing) {
    wish.velocity = {};
  }
}

}  // namespace headoff
