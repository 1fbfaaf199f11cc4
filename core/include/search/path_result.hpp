#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry.hpp"
#include "search/options.hpp"

namespace headoff {

enum class PathStatus { found, partial, unreachable, startBlocked, goalBlocked };

// What keeps a search from jumping, so that A* runs in its place.
enum class JumpBarrier {
  none,
  unevenSteps,  // one-way tiles, heights, or obstacles that the unit can pass
  danger,
  ownHeuristic,
  mustVisitAll,  // to find the nearest cell that the avoided ones leave in reach
  // These two matter only where costs vary.
  bigUnit,
  overestimate,
};

struct PathResult {
  PathStatus status = PathStatus::unreachable;
  double cost = infinity;       // of walking the path; for an any-angle path, along its straight lines
  double penalty = 0;           // what danger and exposure added to that in the search
  std::vector<Cell> waypoints;  // both ends, and at least every turn
  std::vector<Cell> steps;      // only for an any-angle path: the cells under it
  std::int64_t expanded = 0;
  Algorithm algorithm = Algorithm::automatic;  // the one that ran, if any did
  std::vector<Cell> visited;                   // only with `trace`
  std::vector<Cell> frontier;
  std::vector<Cell> entrances;  // of HPA*'s clusters, on a map of up to 256² cells
  bool gaveUp = false;          // IDA* reached its limit, and A* answered in its place
  JumpBarrier jumpBarrier = JumpBarrier::none;

  bool hasPath() const { return status == PathStatus::found || status == PathStatus::partial; }
  // Every cell of the path, each a legal step from the last.
  std::vector<Cell> cells() const;
};

}  // namespace headoff
