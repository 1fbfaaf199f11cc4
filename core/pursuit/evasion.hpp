#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "pursuit/threats.hpp"

// Targets that announce nothing.
namespace headoff {

struct Escape {
  std::vector<Cell> path;           // from the evader's start to its refuge
  double safeUntil = infinity;      // when the first pursuer can be at the refuge
  double uncaughtUntil = infinity;  // when the first can be within reach of it
  std::vector<Cell> safeCells;      // those that it reaches before any pursuer
};

// TrailMax (Moldenhauer and Sturtevant, 2009): of the cells that the evader reaches first, the one that
// pursuers reach last. The evader must be on the map.
// It goes round the other movers in `traffic`, and a refuge is safe only until one of them comes.
Request<Escape> findEscape(const PursuitAgent& evader, ThreatMap& threats,
                           const TrafficView* traffic = nullptr);
// Whether a pursuer can catch the evader at one of these waypoints.
Request<bool> isThreatened(const std::vector<Waypoint>& walk, ThreatMap& threats);

struct Stroll {
  std::vector<Cell> path;  // from the wanderer's start to its goal
  bool isNewGoal = false;
  int cellsInRange = 0;  // 1 when it is walled in
};

// A walk to a random cell within that cost, or to `goal` while that is one. The wanderer must be on the map.
Request<Stroll> findStroll(const PursuitAgent& wanderer, double range, std::optional<Cell> goal,
                           Random& random);

}  // namespace headoff
