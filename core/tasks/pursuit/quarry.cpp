#include "tasks/pursuit/quarry.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "space/sight.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/right_of_way.hpp"

namespace headoff {

bool hasKnownRoute(const Agent& target) {
  const Value& task = target.settings.valid()["task"];
  return target.announced ||
         (task["type"].text() == "go" && target.plan.waypoints().back().at == task["to"].cell().centre());
}

bool isAtRest(const Stage& stage, const Agent& target) {
  if (target.plan.endTime() > stage.now()) return false;
  const std::string& type = target.settings.valid()["task"]["type"].text();
  return !target.running() || target.announced || type.empty() || type == "idle";
}

std::vector<const Agent*> pursuersOf(const Stage& stage, const Agent& target) {
  std::vector<const Agent*> pursuers;
  for (const Agent& agent : stage.agents()) {
    // The task tells of a pursuer that has yet to think, and `quarry` of one whose mind has begun a chase.
    const bool isAfterIt =
        agent.next.target == target.index || agent.settings.valid()["task"]["target"].text() == target.id;
    if (isAfterIt && agent.running() && stage.isPresent(agent) && &agent != &target)
      pursuers.push_back(&agent);
  }
  return pursuers;
}

Cell footholdNear(const Mobility& mobility, Vec point) {
  const Cell nearest = nearestCell(point);
  if (mobility.canStand(nearest)) return nearest;
  Cell best = nearest;
  double least = infinity;
  for (const Cell offset : moveOffsets) {
    const Cell cell = nearest + offset;
    if (!mobility.canStand(cell) || distance(cell.centre(), point) >= least) continue;
    least = distance(cell.centre(), point);
    best = cell;
  }
  return best;
}

Cell lastFreeCell(const Mobility& mobility, Vec from, Vec to) {
  const double acrossMap = mobility.grid().width() + mobility.grid().height();
  if (distance(from, to) > acrossMap) to = from + unit(to - from) * acrossMap;
  const Cell first = footholdNear(mobility, from);
  Cell last = first;
  for (const Cell cell : cellsTouched(from, to)) {
    if (!mobility.canStand(cell)) return last;
    // From the edge between two cells, the line also touches the one behind.
    if (dot((cell - first).centre(), to - from) > 0) last = cell;
  }
  return nearestCell(to);
}

std::optional<std::string> reasonToGiveUp(const Stage& stage, const Agent& self, const Agent& target) {
  const Cell here = nearestCell(stage.positionOf(self));
  const Cell there = nearestCell(stage.positionOf(target));
  std::string why = say("No way leads from {} to {} at {}.", here, target.id, there);
  PathFinder& finder = finderWithTimedDoorsOpen(stage);
  if (isAtRest(stage, target)) {
    if (!finder.find(here, there, {.abilities = self.abilities}).hasPath()) return why;
    // Fellow pursuers that stand are as stuck as this one.
    const auto mayMakeRoom = [&](const Agent& other) {
      const bool isStuckToo = other.next.target == target.index && other.plan.endTime() <= stage.now();
      return &other != &self && other.running() && !other.announced && !isStuckToo && !isAtRest(stage, other);
    };
    if (std::ranges::any_of(stage.agents(), mayMakeRoom)) return std::nullopt;
    return say("Traffic bars the way from {} to {} at {}.", here, target.id, there);
  }
  // A target that can go where the pursuer cannot may also come back.
  const bool mayCross = target.abilities.any() || !stage.mobilityOf(self).canStand(there);
  if (mayCross || finder.connected(here, there, self.abilities)) return std::nullopt;
  return why;
}

Traffic trafficAround(const Stage& stage, const Agent& self, const Agent& target, bool heedsMovers) {
  return Traffic(stage, self,
                 {.target = target.index, .onlyDoors = !heedsMovers || stage.agents().size() == 2});
}

void takeRoute(Stage& stage, Agent& self, const Route& route, bool heedsMovers) {
  if (stage.agents().size() == 2) {
    stage.follow(self, route);
  } else {
    publish(stage, self, route, {.yields = heedsMovers, .stays = false});
  }
}

Waypoint nextCentre(const Stage& stage, const Agent& agent) {
  const Waypoint stop = agent.plan.nextStop(stage.now());
  const Mobility mobility = stage.mobilityOf(agent);
  return timeWalk(stop, {footholdNear(mobility, stop.at)}, mobility, agent.speed).back();
}

double nextLook(const Stage& stage, const Agent& self, const Agent& target) {
  const double now = stage.now();
  const double soon = now + std::max(0.25 / target.speed, tickSeconds);
  const std::vector<Waypoint>& plan = self.plan.waypoints();
  const auto next = std::ranges::upper_bound(plan, now, {}, &Waypoint::time);
  if (next == plan.end()) return soon;
  return self.plan.velocityAfter(now) == Vec{} ? std::min(soon, next->time) : next->time;
}

void standStill(Stage& stage, Agent& agent) {
  const Waypoint stop = agent.plan.nextStop(stage.now());
  if (agent.plan.endTime() > stop.time) stage.follow(agent, Route({stop}));
}

}  // namespace headoff
