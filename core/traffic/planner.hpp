#pragma once

#include <optional>

#include "search/path_result.hpp"
#include "traffic/planning.hpp"

namespace headoff {

// A path that was found with no thought of traffic, and how to walk it.
struct WalkProblem {
  const PathResult& path;  // must have one
  Waypoint start;          // at the centre of its first cell
  TrafficRule rule;
  bool stays = true;               // the walker parks at the end, which must then be safe for ever
  bool isAnyAngle = false;         // it takes the path's straight legs, unless they meet traffic
  bool weighsDetours = false;      // one more search tells what keeping to the path would have taken
  double defersUntil = -infinity;  // it forgoes its right of way if it still arrives by then
};

struct TrafficPlan {
  enum class Method { plainPath, waiting, safeSteps, exactMeetings, valuation, sipp, sippAfterValuation };

  Journey journey;
  Method method = Method::plainPath;
  Conflict conflict;                  // what the plain path would meet, unless that is the method
  std::optional<Conflict> goalTaken;  // when there is no journey because of who keeps coming to the goal

  bool hindered = false;    // traffic shaped it, or is why there is none
  bool insists = false;     // it counts on those with the right of way to give way
  bool isPassable = false;  // the conflict is with a mover that it may pass, at a cost
  bool ranSipp = false;
};

// Walks the path if it meets nobody, and otherwise applies the rule. If that finds no way, it counts on
// unpredictable movers to move on, and then on other planners to give way.
Request<TrafficPlan> planThroughTraffic(const TrafficView& traffic, const WalkProblem& problem,
                                        SearchLog& log);

}  // namespace headoff
