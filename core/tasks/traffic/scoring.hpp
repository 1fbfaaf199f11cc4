#pragma once

#include <memory>
#include <optional>

#include "tasks/traffic/navigator.hpp"
#include "traffic/baseline.hpp"

namespace headoff {

// What a plan's own search ran as, and why, if not as it was asked to.
struct SearchRun {
  Algorithm algorithm = Algorithm::automatic;
  JumpBarrier jumpBarrier = JumpBarrier::none;
  bool gaveUp = false;
};

// What was possible when the latest plan was made.
struct WalkBaseline {
  Waypoint start;
  Cell goal;
  std::optional<double> cheapest;  // the cost from there, when the plan's own search was exact
  ArrivalBaseline arrival;
  SearchRun run;
};

// A journey so far, for scoring.
struct Trip {
  double began = 0;
  double arrival = infinity;
  WalkBaseline baseline;
  // Nobody can foresee an edit, but plans that were thrown away for anything else count against the walker.
  WalkBaseline firstSinceEdit;
  int plansSinceEdit = 0;
  int editsSeen = 0;
  bool hasMovingObstacles = false;
  std::shared_ptr<const Grid> grid;  // the map on arrival, which later edits must not change

  void notePlan(const Stage& stage, const WalkBaseline& planned);
  void noteArrival(const Stage& stage);
  // The cheapest cost since the edit, when a search for a plan has found it already.
  std::optional<double> knownCheapest() const;
};

inline bool isAnyAngle(const SearchOptions& options) {
  return options.smooth || options.algorithm == Algorithm::theta;
}

// Whether these options always give the path that takes least time.
bool isExact(const Grid& grid, const SearchOptions& options);

// A sentence, after a space, when another algorithm ran than the one asked for. Otherwise empty.
std::string noteOnSwap(const SearchOptions& asked, const SearchRun& run);

Request<std::optional<Score>> scoreOf(const Stage& stage, const Agent& self, const MoveOrder& order,
                                      const TrafficRule& rule, const Trip& trip);

}  // namespace headoff
