#pragma once

#include <vector>

#include "motion/avoidance/avoidance.hpp"
#include "motion/steering/hazards.hpp"
#include "sim/stage.hpp"

// The stage as free bodies see it.
namespace headoff {

// `avoidance`, `takesTurns`, `radius`, `mass` and `force`.
Params discParams();
DiscSettings readDiscSettings(const Value& validated);

// Replaces the grid's discs with the agents, which keep their indices, and then the members of each crowd.
void gatherDiscs(const Stage& stage, double time, NeighbourGrid& everyone);
// Those discs at this instant, shared by all the bodies that think in it.
const NeighbourGrid& discsNow(const Stage& stage);

// The cells of the agents that stand still and do not yield, but for the goal and the agent at `ignored`.
std::vector<Cell> cellsOfStanders(const Stage& stage, const NeighbourGrid& everyone, Cell goal,
                                  int ignored = -1);

// The cells that doors and shapes are waiting to cover.
IsThreatened threatsOf(const Stage& stage);
// The same, shared like discsNow.
const IsThreatened& threatsNow(const Stage& stage);

}  // namespace headoff
