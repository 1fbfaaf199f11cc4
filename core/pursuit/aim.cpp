#include "pursuit/aim.hpp"

#include <algorithm>
#include <vector>

#include "pursuit/prediction.hpp"

namespace headoff {
namespace {

double whenTargetReaches(const ChaseState& state, Cell cell) {
  return state.now + distance(state.target.position, cell.centre()) / length(state.target.velocity);
}

Aim aimAtPrediction(const ChaseState& state, Vec offset, AimRule rule, double leadSeconds = 0) {
  if (state.target.velocity == Vec{}) return aimAtTarget(state);
  const Vec predicted = state.target.position + offset;
  const Cell cell = lastFreeCell(state.pursuer.mobility, state.target.position, predicted);
  return {.cell = cell,
          .rule = rule,
          .targetTime = whenTargetReaches(state, cell),
          .leadSeconds = leadSeconds,
          .stopsShort = cell != nearestCell(predicted),
          .point = cell == nearestCell(predicted) ? std::optional(predicted) : std::nullopt};
}

Aim aimAtWaypoint(const ChaseState& state, Waypoint waypoint, AimRule rule) {
  return {.cell = standableCellNear(state.pursuer.mobility, waypoint.at),
          .rule = rule,
          .targetTime = waypoint.time,
          .isFirm = rule != AimRule::junctionAhead};
}

bool isJunction(const Mobility& mobility, Cell cell) {
  int exits = 0;
  for (int move = 0; move < 4; ++move) {
    if (mobility.canStep(cell, cell + moveOffsets[move])) ++exits;
  }
  return exits >= 3;
}

// The waypoints that the target has yet to reach, at most once round a loop. Never empty.
std::vector<Waypoint> waypointsAhead(const Route& route, double now) {
  const double end = std::max(now, route.waypoints().back().time) + route.period();
  std::vector<Waypoint> ahead = route.between(now, end);
  if (ahead.size() > 1 && ahead.front().time <= now) ahead.erase(ahead.begin());
  return ahead;
}

Waypoint destinationOf(const Route& route, double now) {
  Waypoint last = route.waypoints().back();
  if (route.period() > 0 && now > last.time) {
    last.time += std::ceil((now - last.time) / route.period()) * route.period();
  }
  return last;
}

Aim aimAtJunctionAhead(const ChaseState& state) {
  const PursuitAgent& target = state.target;
  const Cell heading = nearestCell(unit(target.velocity));
  if (heading == Cell{}) return aimAtTarget(state);
  Cell cell = nearestCell(target.position);
  while (target.mobility.canStep(cell, cell + heading)) {
    cell = cell + heading;
    if (isJunction(target.mobility, cell)) break;
  }
  return aimAtWaypoint(state, {cell.centre(), whenTargetReaches(state, cell)}, AimRule::junctionAhead);
}

}  // namespace

Aim aimAtTarget(const ChaseState& state) {
  return {.cell = standableCellNear(state.pursuer.mobility, state.target.position)};
}

Aim aimAhead(const ChaseState& state, const Lead& lead) {
  const double cells = lead.cellsAt(state.target.velocity);
  return aimAtPrediction(state, unit(state.target.velocity) * cells, AimRule::ahead);
}

Aim aimByClosingTime(const ChaseState& state) {
  const Vec offset = state.target.position - state.pursuer.position;
  const std::optional<double> seconds = closingTime(offset, state.target.velocity, state.pursuer.speed);
  if (!seconds) return aimByPresentDistance(state);
  return aimAtPrediction(state, state.target.velocity * *seconds, AimRule::closingTime, *seconds);
}

Aim aimByPresentDistance(const ChaseState& state) {
  const double seconds = state.gap() / state.pursuer.speed;
  return aimAtPrediction(state, state.target.velocity * seconds, AimRule::presentDistance, seconds);
}

Aim aimAtDestination(const ChaseState& state) {
  if (state.knownRoute != nullptr) {
    return aimAtWaypoint(state, destinationOf(*state.knownRoute, state.now), AimRule::destination);
  }
  if (state.destination) {
    return aimAtWaypoint(state, {state.destination->centre(), infinity}, AimRule::destination);
  }
  return {.cell = aimAtTarget(state).cell, .rule = AimRule::noDestination};
}

Aim aimAtJunction(const ChaseState& state) {
  if (state.knownRoute == nullptr) return aimAtJunctionAhead(state);
  for (const Waypoint& waypoint : waypointsAhead(*state.knownRoute, state.now)) {
    if (isJunction(state.target.mobility, nearestCell(waypoint.at))) {
      return aimAtWaypoint(state, waypoint, AimRule::junctionOnRoute);
    }
  }
  return aimAtDestination(state);
}

}  // namespace headoff
