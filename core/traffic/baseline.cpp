#include "traffic/baseline.hpp"

namespace headoff {

Request<ArrivalBaseline> measureArrival(const TrafficView& traffic, const WalkProblem& problem,
                                        const TrafficPlan& plan, bool isShortest) {
  if (traffic.isEmpty()) co_return {};
  SearchLog unused;
  const Planning planning{traffic, problem.rule, problem.path.waypoints.back(), problem.stays, unused};
  const std::vector<Waypoint> walk = planning.walk(problem.start, problem.path.cells());
  const bool pays = problem.rule.isSafe() && traffic.firstToll(walk);
  const bool meets = pays || traffic.firstConflict(walk, problem.stays);
  const bool isHindered = meets && problem.rule.rule != Rule::ignore;
  if (!traffic.hasTimetables() && !isHindered) co_return {};

  ArrivalBaseline baseline{.hasTimetables = traffic.hasTimetables()};
  if (plan.ranSipp) {
    baseline.earliest = plan.journey.arrival();
  } else if (!meets && isShortest) {
    baseline.earliest = walk.back().time;
  } else {
    TimedQuery query = planning.query(problem.start);
    const std::vector<Waypoint> best = co_await planning.findRoute(std::move(query), walk.back().time);
    baseline.earliest = best.empty() ? infinity : best.back().time;
  }
  if (!problem.rule.isReactive()) {
    baseline.clashes = traffic.firstConflict(plan.journey.route, problem.stays).has_value();
  }
  co_return baseline;
}

}  // namespace headoff
