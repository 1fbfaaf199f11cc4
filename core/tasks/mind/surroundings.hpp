#pragma once

#include <vector>

#include "tasks/mind/action.hpp"

namespace headoff {

struct NearbyCell {
  Cell cell;
  double cost;
};

// The cells within that walking cost of the agent's next stop, nearest first. Counts as a search.
std::vector<NearbyCell> surroundingsOf(const Actor& actor, double greatestCost);

}  // namespace headoff
