#pragma once

#include "motion/avoidance/avoidance.hpp"
#include "sim/stage.hpp"

namespace headoff {

// `avoidance`, `radius`, `mass` and `force`.
Params discParams();
DiscSettings readDiscSettings(const Value& validated);

// Replaces the grid's discs with the agents, which keep their indices, and then the members of each crowd.
void gatherDiscs(const Stage& stage, double time, NeighbourGrid& everyone);

}  // namespace headoff
