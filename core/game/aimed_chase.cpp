#include "game/aimed_chase.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "game/checks.hpp"
#include "game/grid_catch.hpp"
#include "pursuit/iteration.hpp"
#include "pursuit/scheme.hpp"
#include "pursuit/team.hpp"

namespace headoff::game {
namespace {

static_assert(static_cast<int>(Basis::earliestOnGrid) == static_cast<int>(AimRule::earliestCatch),
              "Basis begins with the values of AimRule");

void checkTactics(const Tactics& tactics) {
  checkSearchOptions(tactics.search);
  if (tactics.search.size != 1) refuse("options.size", "must be 1 in a chase.");
  checkNotNegative(tactics.lead, "lead");
  checkNotNegative(tactics.leadSeconds.value_or(0), "leadSeconds");
  if (tactics.rounds < 1 || tactics.rounds > 64) refuse("rounds", "must be a whole number from 1 to 64.");
  checkNotNegative(tactics.closeRange, "closeRange");
  checkNotNegative(tactics.density, "density");
  for (const Vec mate : tactics.mates) checkVector(mate, "mates");
}

// The methods look for junctions and meetings among waypoints, so they get one for each cell.
Route stepByStep(const std::vector<RoutePoint>& points) {
  constexpr double mostSteps = 4e6;
  std::vector<Waypoint> steps{{points.front().at, points.front().time}};
  for (const RoutePoint& point : points) {
    const Waypoint last = steps.back();
    const Vec leg = point.at - last.at;
    const double count = point.time == last.time ? 1 : std::ceil(std::max(std::abs(leg.x), std::abs(leg.y)));
    if (static_cast<double>(steps.size()) + count > mostSteps) {
      refuseOverLimit("target.route", "is past the limit of 4,000,000 cells.");
    }
    for (int step = 1; step < count; ++step) {
      steps.push_back({last.at + leg * step / count, last.time + (point.time - last.time) * step / count});
    }
    if (last != Waypoint{point.at, point.time}) steps.push_back({point.at, point.time});
  }
  return Route(std::move(steps));
}

class Aiming {
 public:
  Aiming(const ChaseState& state, const Tactics& tactics, PathFinder& finder)
      : state_(state), tactics_(tactics), finder_(finder) {}

  Aim choose() {
    switch (tactics_.method) {
      case Method::destination:
        return tactics_.junction ? aimAtJunction(state_) : aimAtDestination(state_);
      case Method::position:
        return aimAhead(state_, {tactics_.lead, tactics_.leadSeconds});
      case Method::closingTime:
        return aimByClosingTime(state_);
      case Method::closingTimePaper:
        return aimByPresentDistance(state_);
      case Method::knownRoute:
      case Method::scheme:
        return state_.knownRoute != nullptr ? iterate() : scan();
      case Method::team:
        return closeOff();
      default:
        return aimAtTarget(state_);
    }
  }

  std::vector<Vec> workings;

 private:
  void note(Vec point) {
    if (tactics_.keepsWorkings) workings.push_back(point);
  }

  Aim iterate() {
    const Iteration iteration = iterateOnRoute(state_, finder_, tactics_.search, tactics_.rounds).finish();
    for (const IterationRound& round : iteration.rounds) note(round.meeting.at);
    return iteration.aim;
  }

  Aim scan() {
    const SchemeLimits limits{tactics_.closeRange, tactics_.density, tactics_.leadSeconds};
    const RealTimeAim choice = aimInRealTime(state_, limits).finish();
    for (const Vec corner : choice.scan.corners) {
      if (choice.branch != SchemeBranch::tooFar) note(corner);
    }
    return choice.aim;
  }

  Aim closeOff() {
    const PursuitAgent& self = state_.pursuer;
    std::vector<PursuitAgent> mates;
    std::size_t rank = 0;
    for (const Vec at : tactics_.mates) {
      if (!self.mobility.canStand(nearestCell(at))) continue;
      mates.push_back(agentAt({at, 0}, {}, self.mobility, self.speed));
      // Each of a team must settle a tie in the same way.
      if (at.y < self.position.y || (at.y == self.position.y && at.x < self.position.x)) ++rank;
    }
    TeamPursuit team;
    const TeamAim choice = team.aim(state_, mates, rank).finish();
    for (const Cell escape : choice.escapes) note(escape.centre());
    return choice.aim;
  }

  const ChaseState& state_;
  const Tactics& tactics_;
  PathFinder& finder_;
};

// It does not turn back for the centre of its own cell, or a game that asks in each frame would never leave.
void describeWalk(const PathResult& path, const Chase& chase, const Grid& grid, Interception& result) {
  const Cell start = path.waypoints.front();
  const Vec next = path.waypoints[path.waypoints.size() > 1 ? 1 : 0].centre();
  const double extra = distance(chase.from, next) - distance(start.centre(), next);
  result.status = PathStatus::found;
  result.time = std::max(0.0, path.cost + extra * grid.costAt(start)) / chase.speed;
  result.point = path.waypoints.back().centre();
  result.waypoints = {chase.from};
  for (std::size_t turn = 1; turn + 1 < path.waypoints.size(); ++turn) {
    result.waypoints.push_back(path.waypoints[turn].centre());
  }
  if (result.point != chase.from) result.waypoints.push_back(result.point);
}

}  // namespace

Interception chaseByAiming(const Terrain& terrain, PathFinder& finder, const Chase& chase,
                           const Tactics& tactics) {
  checkTactics(tactics);
  const Mobility mobility = terrain.mobility();
  const Cell start = footingAt(terrain, chase.from);
  if (!mobility.canStand(start)) return {.status = PathStatus::startBlocked};

  const bool knowsRoute = !chase.target.route.empty();
  const Route route = knowsRoute ? stepByStep(chase.target.route) : Route();
  const Vec at = knowsRoute ? route.positionAt(0) : chase.target.at;
  const Vec velocity = knowsRoute ? route.velocityAfter(0) : chase.target.velocity;
  if (!mobility.canStand(standableCellNear(mobility, at))) return {};
  const double targetSpeed = length(velocity) > 0 ? length(velocity) : chase.speed;
  ChaseState state{.pursuer = agentAt({chase.from, 0}, {}, mobility, chase.speed),
                   .target = agentAt({at, 0}, velocity, mobility, targetSpeed),
                   .knownRoute = knowsRoute ? &route : nullptr};
  state.pursuer.reach = chase.reach;

  Aiming aiming(state, tactics, finder);
  const Aim aim = aiming.choose();
  Interception result{.basis = static_cast<Basis>(aim.rule), .workings = std::move(aiming.workings)};
  PathResult path = finder.find(start, aim.cell, tactics.search);
  if (const Cell own = aimAtTarget(state).cell; path.status != PathStatus::found && aim.cell != own) {
    path = finder.find(start, own, tactics.search);
    result.basis = Basis::noWayToAim;
  }
  if (path.status == PathStatus::found) describeWalk(path, chase, mobility.grid(), result);
  return result;
}

}  // namespace headoff::game
