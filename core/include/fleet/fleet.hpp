#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "space/grid.hpp"

// Plans many agents at once. They move in lockstep, by straight steps, and no two share a cell or swap.
namespace headoff {

struct FleetErrand {
  Cell from;
  Cell to;
};

struct FleetOptions {
  int refine = 0;  // rounds of improvement, each of which replans a few agents
  Abilities abilities;
  // The search gives up after trying this many moves of single agents. With 0, the limit follows the problem.
  std::int64_t maxMoves = 0;
};

enum class FleetStatus { found, unsolvable, gaveUp };

// Why a fleet has no plan.
struct FleetSnag {
  enum class Kind {
    none,
    startBlocked,
    goalBlocked,
    sharedStart,  // with `other`
    sharedGoal,
    unreachable,
    cannotPass,  // it would have to pass `other` in a corridor without a junction
    exhausted,   // every arrangement that can be reached was tried
    outOfMoves,
    outOfMemory,
  };

  Kind kind = Kind::none;
  int agent = -1;  // indices into the errands, where the kind has any
  int other = -1;
};

struct FleetPlan {
  FleetStatus status = FleetStatus::found;
  // paths[i][t] is where agent i is after t steps, and it stays at its last cell. Empty without a plan.
  std::vector<std::vector<Cell>> paths;
  int makespan = 0;
  std::int64_t sumOfCosts = 0;  // an agent's cost is the step at which it reaches its goal for good
  std::int64_t lowerBound = 0;  // the same if each were alone; 0 when one has no way even then
  FleetSnag snag;
};

// LaCAM over PIBT, and then large neighbourhood search. Throws an Error for a cell that is off the map.
FleetPlan planFleet(const Grid& grid, std::span<const FleetErrand> errands, const FleetOptions& options = {});

}  // namespace headoff
