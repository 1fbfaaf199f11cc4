#include "tasks/pursuit/tactic.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/no_path.hpp"
#include "tasks/pursuit/movement.hpp"
#include "tasks/pursuit/target.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/movers.hpp"
#include "tasks/traffic/right_of_way.hpp"

namespace headoff {
namespace {

// The long routes of two that are alone need not be reserved at all.
bool areAlone(const Stage& stage) { return stage.agents().size() == 2; }

bool mayAnyoneMakeRoom(const ChaseContext& chase) {
  const Stage& stage = chase.stage;
  return std::ranges::any_of(stage.agents(), [&](const Agent& other) {
    if (&other == &chase.self || !other.running() || other.announced) return false;
    // Fellow pursuers that stand are as stuck as this one.
    const bool isStuckToo = other.next.target == chase.target.index && other.plan.endTime() <= stage.now();
    return !isStuckToo && !isAtRest(stage, other);
  });
}

// It serves no plan, so it is left out of the pursuer's count of searches.
Request<bool> hasWayButForTraffic(const ChaseContext& chase, Cell from, Cell to) {
  const SearchOptions options{.abilities = chase.self.abilities};
  const PathResult path = co_await findPathWithTimedDoorsOpen(chase.stage, chase.self, from, to, options);
  --chase.self.searches;
  chase.self.expanded -= path.expanded;
  co_return path.hasPath();
}

}  // namespace

ChaseState ChaseContext::state() const { return chaseStateOf(stage, self, target); }

double ChaseContext::nextLook() const {
  const double now = stage.now();
  const double soon = now + std::max(0.25 / target.speed, tickSeconds);
  const std::vector<Waypoint>& plan = self.plan.waypoints();
  const auto next = std::ranges::upper_bound(plan, now, {}, &Waypoint::time);
  if (next == plan.end()) return soon;
  return self.plan.velocityAfter(now) == Vec{} ? std::min(soon, next->time) : next->time;
}

TrafficView ChaseContext::traffic(bool heedsMovers, bool insists) const {
  const bool onlyDoors = !heedsMovers || areAlone(stage);
  return viewTraffic(stage, self, {.target = target.index, .onlyDoors = onlyDoors, .insists = insists});
}

void ChaseContext::takeRoute(const Route& route, bool heedsMovers, bool insists) const {
  if (areAlone(stage)) {
    stage.follow(self, route);
  } else {
    publish(stage, self, route, {.yields = heedsMovers, .stays = false, .insists = insists});
  }
}

Request<std::optional<std::string>> ChaseContext::reasonToGiveUp() const {
  const Cell here = nearestCell(stage.positionOf(self));
  const Cell there = nearestCell(stage.positionOf(target));
  if (isAtRest(stage, target)) {
    const bool hasWay = co_await hasWayButForTraffic(*this, here, there);
    if (hasWay) {
      if (mayAnyoneMakeRoom(*this)) co_return std::nullopt;
      co_return say("Traffic bars the way from {} to {} at {}.", here, target.id, there);
    }
  } else {
    // A target that can go where the pursuer cannot may also come back.
    const bool mayCross = target.abilities.any() || !mobilityWithTimedDoorsOpen(stage, self).canStand(there);
    if (mayCross || finderWithTimedDoorsOpen(stage).connected(here, there, self.abilities))
      co_return std::nullopt;
  }
  co_return say("No way leads from {} to {} at {}{}.", here, target.id, there, noteOnObstacles());
}

std::string ChaseContext::noteOnObstacles() const {
  if (gridWithTimedDoorsOpen(stage) == stage.terrain()) return "";
  const Cell here = nearestCell(stage.positionOf(self));
  const Cell there = nearestCell(stage.positionOf(target));
  return ", since " +
         causeOfFailure(stage, PathStatus::unreachable, here, there, {.abilities = self.abilities});
}

}  // namespace headoff
