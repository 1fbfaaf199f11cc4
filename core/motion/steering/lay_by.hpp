#pragma once

#include <optional>

#include "motion/avoidance/neighbour_grid.hpp"
#include "motion/avoidance/walls.hpp"

// Local avoidance pushes a body at rest along a wall, or into a corner. It then needs a plan to get out of
// the way.
namespace headoff {

struct LayBy {
  Vec at;
  int steps = 0;
};

// The neighbour on an errand that has pushed this body along a wall from `home`, or is stalled against it.
// Null without one.
const Disc* pusherOf(const Disc& body, Vec home, const Neighbours& neighbours, const NearWalls& walls);

// The nearest free cell that is off the pusher's line, and if possible not behind the pusher.
std::optional<LayBy> findLayBy(const Disc& body, const Disc& pusher, const Neighbours& neighbours,
                               const Mobility& mobility);

}  // namespace headoff
