#pragma once

#include <span>

#include "sim/stage.hpp"

namespace headoff {

// How one member gets to the cell from which it keeps step.
struct Approach {
  std::vector<Waypoint> route;  // from now or its next stop on
  Cell cell;
};

// Gives each of these agents a cell of its own. One that is stepping into a wall, or into another, turns
// back, and so do those who follow it. The route is empty for one that has nowhere to stand.
std::vector<Approach> muster(const Stage& stage, std::span<const int> agents, const Mobility& mobility,
                             double speed);

}  // namespace headoff
