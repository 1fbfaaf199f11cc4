#include "motion/avoidance/orca.hpp"

#include <algorithm>

namespace headoff {

HalfPlane orcaPlane(const Disc& self, const Disc& other, Vec otherVelocity, double share, double frameSeconds,
                    double personalSpace) {
  const Vec offset = other.at - self.at;
  const Vec closing = self.velocity - otherVelocity;
  const double reach = self.radius + other.radius + personalSpace;
  const double squaredGap = dot(offset, offset) - reach * reach;
  const bool overlap = squaredGap <= 0;
  // The colliding velocities are a cone with a round tip. Discs that overlap must part within one frame.
  const double rate = 1 / (overlap ? frameSeconds : std::max(orcaHorizon, frameSeconds));
  const Vec fromTip = closing - offset * rate;
  const double along = dot(fromTip, offset);
  const bool isNearestToTip = along < 0 && along * along > reach * reach * dot(fromTip, fromTip);

  Vec normal;
  double depth = 0;  // how far `closing` is inside the cone
  if (overlap || isNearestToTip) {
    const double size = length(fromTip);
    // Both live in one array, so their order parts two discs that are at one spot.
    normal = size > 0 ? fromTip * (1 / size) : Vec{&self < &other ? -1.0 : 1.0, 0};
    depth = reach * rate - size;
  } else {
    const double side = cross(offset, fromTip) >= 0 ? 1 : -1;
    const Vec edge = rotated(offset, {std::sqrt(squaredGap), side * reach});
    normal = Vec{-edge.y, edge.x} * (side / dot(offset, offset));
    depth = -dot(closing, normal);
  }
  return {normal, dot(self.velocity, normal) + depth * share};
}

Vec orcaVelocity(const Disc& self, Vec preferred, double topSpeed, const Neighbours& neighbours,
                 const NearWalls& walls, double frameSeconds) {
  Constraints constraints(topSpeed);
  constraints.addWalls(walls, frameSeconds);
  for (const Disc* other : neighbours) {
    constraints.add(orcaPlane(self, *other, other->velocity, other->yields ? 0.5 : 1, frameSeconds));
  }
  return constraints.nearestTo(constraints.othersAllow(preferred) ? preferred : bearRight(preferred));
}

}  // namespace headoff
