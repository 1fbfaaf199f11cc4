#pragma once

#include "motion/avoidance/neighbour_grid.hpp"
#include "motion/avoidance/right_of_way.hpp"
#include "motion/avoidance/walls.hpp"

namespace headoff {

enum class Avoidance { none, repulsion, orca, rvo };

// What steered agents and the members of crowds have in common.
struct DiscSettings {
  double radius = 0.4;
  double acceleration = 20;
  Avoidance avoidance = Avoidance::orca;
  bool takesTurns = true;  // only with ORCA

  bool yields() const { return avoidance == Avoidance::orca || avoidance == Avoidance::rvo; }
  bool hasRightOfWay() const { return avoidance == Avoidance::orca && takesTurns; }
};

struct TimeStep {
  double seconds;
  double frameSeconds = seconds;  // longer than `seconds` for a body that sets out in mid-frame
};

// The velocity nearest to `preferred` that ORCA finds safe for the disc at `index`. It moves nothing, and
// `walls` is null where there are none.
Vec safeVelocity(const NeighbourGrid& everyone, int index, Vec preferred, double topSpeed, const Walls* walls,
                 double frameSeconds);

// For so long may a body get no nearer before it looks for a way round those who stand still.
constexpr double secondsBeforeDetour = 0.5;
// Whether the disc at `index` is all but touching one that stands still and does not yield.
bool isBesideAStander(const NeighbourGrid& everyone, int index, int ignored = -1);

// One step of the disc at `index`: it accelerates towards the velocity that it wishes for, avoids its
// neighbours, and slides along walls. It walks out of any wall that has been put on it, and is never faster
// than its top speed.
Disc advanceDisc(const NeighbourGrid& everyone, int index, const DiscSettings& settings, Wish wish,
                 const Walls& walls, TimeStep step);
// Call it after each step.
void noteProgress(Disc& disc, const Wish& wish, double seconds);

}  // namespace headoff
