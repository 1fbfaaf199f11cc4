#include "pursuit/commitment.hpp"

#include <algorithm>

namespace headoff {
namespace {

Waypoint nearestWaypointAhead(const Route& plan, double now, Cell goal) {
  const double fork = plan.nextStop(now).time;
  Waypoint nearest = plan.waypoints().back();
  for (const Waypoint& waypoint : plan.waypoints()) {
    const bool isNearer = distance(waypoint.at, goal.centre()) < distance(nearest.at, goal.centre());
    if (waypoint.time > fork && isNearer) nearest = waypoint;
  }
  return nearest;
}

// The pursuer leaves the plan where that is nearest to the target, or at its end if that may be sooner.
Request<double> secondsToTarget(const ChaseState& state, const Route& plan, PathFinder& finder,
                                SearchEffort& effort) {
  const PursuitAgent& pursuer = state.pursuer;
  const SearchOptions options{.abilities = pursuer.mobility.abilities()};
  const Cell goal = standableCellNear(pursuer.mobility, state.target.position);
  const std::array exits{nearestWaypointAhead(plan, state.now, goal), plan.waypoints().back()};
  double arrival = infinity;
  for (const Waypoint& exit : exits) {
    const Cell cell = nearestCell(exit.at);
    double cost = 0;
    if (cell != goal) cost = co_await pathCost(finder, cell, goal, options, effort);
    arrival = std::min(arrival, exit.time + cost / pursuer.speed);
    if (arrival <= plan.endTime() || exit.time >= plan.endTime()) break;
  }
  co_return arrival - state.now;
}

}  // namespace

bool turnsBack(const Route& oldPlan, const Route& newPlan, double now) {
  const double fork = oldPlan.nextStop(now).time;
  return dot(oldPlan.velocityAfter(fork), newPlan.velocityAfter(fork)) < 0;
}

Request<TurnBackComparison> compareTurningBack(const ChaseState& state, const Route& oldPlan,
                                               const Route& newPlan, PathFinder& finder) {
  TurnBackComparison comparison;
  comparison.onwards = co_await secondsToTarget(state, oldPlan, finder, comparison.effort);
  comparison.back = co_await secondsToTarget(state, newPlan, finder, comparison.effort);
  co_return comparison;
}

}  // namespace headoff
