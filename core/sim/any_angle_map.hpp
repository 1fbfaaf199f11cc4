#pragma once

#include "sim/stage.hpp"

namespace headoff {

struct AnyAngleCatch {
  Waypoint meeting{{}, infinity};  // of the target; at infinity for never
  const char* objection = "";      // to follow "since": why a mesh cannot answer here
  std::int64_t expanded = 0;
};

// The map at one moment, without what comes and goes, for a module that knows nothing of meshes.
// Registry::mapAtAnyAngle gives one. It never changes.
class AnyAngleMap {
 public:
  virtual ~AnyAngleMap() = default;
  // The earliest catch by a point without mass, which leaves `start` at the pursuer's speed.
  virtual Request<AnyAngleCatch> findCatch(const Stage& stage, const Agent& pursuer, Waypoint start,
                                           const Route& target) const = 0;
};

}  // namespace headoff
