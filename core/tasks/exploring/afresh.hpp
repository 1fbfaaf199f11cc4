#pragma once

#include <vector>

#include "search/further/dstar_lite.hpp"

namespace headoff {

// The expansions that it would take to do without a repair.
struct FreshWork {
  std::int64_t fromGoal = 0;    // A* from the goal, which is D* Lite's own search begun again
  std::int64_t fromWalker = 0;  // A* the usual way round
};

struct FreshSearches {
  FreshWork work;
  std::vector<Cell> expandedFromGoal;
};

// Both searches, on what the planner knows.
Request<FreshSearches> searchAfresh(const DStarLite& planner);

}  // namespace headoff
