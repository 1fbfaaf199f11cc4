#pragma once

#include "motion/avoidance/neighbour_grid.hpp"
#include "motion/avoidance/walls.hpp"

namespace headoff {

enum class Avoidance { none, repulsion, orca };

// What steered agents and the members of crowds have in common.
struct DiscSettings {
  double radius = 0.4;
  double acceleration = 20;
  Avoidance avoidance = Avoidance::orca;

  bool yields() const { return avoidance == Avoidance::orca; }
};

struct TimeStep {
  double seconds;
  double frameSeconds = seconds;  // longer than `seconds` for a body that sets out in mid-frame
};

// The velocity nearest to `preferred` that ORCA finds safe for the disc at `index`. It moves nothing, and
// `walls` is null where there are none.
Vec safeVelocity(const NeighbourGrid& everyone, int index, Vec preferred, double topSpeed, const Walls* walls,
                 double frameSeconds);

// One step of the disc at `index`: it accelerates towards the wanted velocity, avoids its neighbours, and
// slides along walls.
Disc advanceDisc(const NeighbourGrid& everyone, int index, const DiscSettings& settings, Vec wanted,
                 double topSpeed, const Walls& walls, TimeStep step);

}  // namespace headoff
