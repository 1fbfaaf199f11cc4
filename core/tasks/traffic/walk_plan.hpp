#pragma once

#include <string>

#include "tasks/traffic/navigator.hpp"
#include "tasks/traffic/scoring.hpp"
#include "traffic/planning.hpp"

namespace headoff {

// What a navigator walks by, with all that explains and scores it.
struct WalkPlan {
  Journey journey;
  std::string why;
  Cell searchedFrom;
  bool fallsShort = false;  // a partial path
  bool hindered = false;    // traffic shaped it, or is why there is none
  bool insists = false;
  bool suggestsJoint = false;
  WalkBaseline baseline;
  Numbers visited;
  Numbers frontier;
  Numbers entrances;                                 // of HPA*'s clusters
  std::shared_ptr<const TimedQuestion> timedSearch;  // the one that decided it, if any did
};

// The plain search that the order asks for; and if its path meets traffic, what the rule makes of that.
// `crossedArrival` is that of the plan before, if another walker has crossed it.
Request<WalkPlan> makePlan(Stage& stage, Agent& self, const MoveOrder& order, const TrafficRule& rule,
                           double crossedArrival);

Assumptions assumptionsOf(const MoveOrder& order, const TrafficRule& rule);

// Whether a search's visited cells are worth keeping for the map.
bool isWorthDrawing(const Stage& stage, std::size_t visited = 0);

SearchLog openSearchLog(const Stage& stage);
// Counts the searches for the agent, and lets the plan show the one that decided it.
void closeSearchLog(const Stage& stage, Agent& self, const TrafficView& traffic, const SearchLog& log,
                    WalkPlan& plan);

// False in a big cast, where nobody pays for searches that only explain or score.
bool isExplained(const Stage& stage);

}  // namespace headoff
