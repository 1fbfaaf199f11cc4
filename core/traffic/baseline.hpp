#pragma once

#include <optional>

#include "traffic/planner.hpp"

namespace headoff {

// A plan beside the earliest safe arrival.
struct ArrivalBaseline {
  std::optional<double> earliest;  // SIPP's arrival; nothing when traffic has no bearing on the walk
  bool clashes = false;            // the plan walks through somebody
  bool hasTimetables = false;      // scripted movers or timed doors are about
};

// `traffic` must reckon with everybody, whatever the rule does. With `isShortest`, no path takes less time
// than the problem's, which may save a search.
Request<ArrivalBaseline> measureArrival(const TrafficView& traffic, const WalkProblem& problem,
                                        const TrafficPlan& plan, bool isShortest);

}  // namespace headoff
