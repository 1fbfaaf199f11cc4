// How an explorer meets timed doors and other agents.
#include <algorithm>

#include "base/text.hpp"
#include "tasks/exploring/explorer.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/movers.hpp"
#include "tasks/traffic/shelter.hpp"
#include "tasks/traffic/wording.hpp"

namespace headoff {
namespace {

// It takes a step only if the one after is clear too, so as not to stop in a doorway or a lane.
constexpr std::size_t stepsChecked = 2;
constexpr double stepsOfWarning = 4;
constexpr double longestWaitForAnAgent = 10;
constexpr int mostDetoursWithoutProgress = 32;

bool holds(const Stage& stage, const Agent& agent, Cell cell) {
  const Vec at = stage.positionOf(agent);
  return stage.isPresent(agent) && !isFreeBody(agent) && boxOf(at, at, sizeOf(agent)).contains(cell);
}

Value detailsOfMeeting(const Stage& stage, const Conflict& conflict) {
  Value details = Value::record({{"at", conflict.cell}});
  if (!conflict.isDoor()) details.set("mover", stage.agents()[conflict.owner].id);
  return details;
}

}  // namespace

void Explorer::unblockVacated(const Stage& stage) {
  unblockThose(stage, [&](const Blocker& blocker) {
    if (blocker.owner == timedDoor) return false;
    const Agent& agent = stage.agents()[blocker.owner];
    return (known().sees(blocker.cell) || !agent.running()) && !holds(stage, agent, blocker.cell);
  });
}

std::vector<Waypoint> Explorer::stepsAhead(const Stage& stage, const Agent& self,
                                           const TrafficView& traffic) const {
  const std::vector<Cell>& path = known().path();
  std::vector<Waypoint> steps{{path.front().centre(), stage.now()}};
  for (std::size_t step = 1; step < path.size() && step <= stepsChecked; ++step) {
    const double cost = traffic.mobility().stepCost(path[step - 1], path[step]);
    if (cost == infinity) break;
    Waypoint next{path[step].centre(), steps.back().time + cost / self.speed};
    next.time += traffic.tollOf(steps.back(), next).cost / self.speed;
    steps.push_back(next);
  }
  return steps;
}

Request<Next> Explorer::stepOn(Stage& stage, Agent& self) {
  if (known().cost() < nearest_) detoursSinceNearest_ = 0;
  nearest_ = std::min(nearest_, known().cost());
  for (;;) {
    const TrafficView traffic = viewTraffic(stage, self, {}, unit_.size);
    const std::vector<Waypoint> steps = stepsAhead(stage, self, traffic);
    const std::optional<Conflict> found = traffic.firstConflict(steps, false);
    if (!found) {
      // It always sees the cells that it touches, so its first step is legal.
      stage.follow(self, Route({steps[0], steps.at(1)}));
      wait_ = {};
      co_return Next::at(steps[1].time);
    }
    const Conflict conflict = *found;
    bool goesRound = shouldGoRound(stage, self, conflict);
    if (goesRound) goesRound = co_await goRound(stage, self, conflict);
    if (known().path().empty()) co_return withoutPath(stage, self);
    if (known().path().size() == 1) co_return arrive(stage, self);
    if (!goesRound) co_return co_await waitFor(stage, self, conflict);
  }
}

bool Explorer::shouldGoRound(const Stage& stage, const Agent& self, const Conflict& conflict) const {
  const Vec here = known().place().centre();
  if (boxOf(here, here, unit_.size).contains(conflict.cell)) return false;
  const double waited = stage.now() + timeTolerance - wait_.since;
  if (conflict.isDoor()) {
    const auto isThere = [&](const TimedDoor& door) { return door.at == conflict.cell; };
    return waited > 2 * std::ranges::find_if(timedDoorsOf(stage), isThere)->period();
  }
  const bool staysForEver = conflict.until == infinity;
  if (staysForEver && !stage.agents()[conflict.owner].running()) return true;
  // Of two that meet, one must lose patience first, or they would mirror each other.
  const double patience = (self.index < conflict.owner ? 3 : 1) / self.speed;
  const bool mayTry = !wait_.hasTriedGoingRound && detoursSinceNearest_ < mostDetoursWithoutProgress;
  return mayTry && (staysForEver || waited >= patience);
}

// Takes the cell in the way for a wall. False when it thinks better of that, for want of another way.
Request<bool> Explorer::goRound(Stage& stage, Agent& self, Conflict conflict) {
  blockers_.push_back({conflict.cell, conflict.owner});
  known().block(conflict.cell);
  ++detoursSinceNearest_;
  co_await findSomeWay(stage, self);
  const bool isKept = !blockers_.empty() && blockers_.back().cell == conflict.cell;
  wait_.hasTriedGoingRound = !isKept;
  if (isKept && !known().path().empty()) {
    stage.explain(self, "detour", say("Goes round {}, as if it were a wall.", nameOf(stage, conflict)),
                  detailsOfMeeting(stage, conflict));
  }
  co_return isKept;
}

Request<Next> Explorer::waitFor(Stage& stage, Agent& self, Conflict conflict) {
  const double now = stage.now();
  if (wait_.since == infinity) {
    wait_.since = now;
    stage.explain(self, "wait", say("Waits for {}.", nameOf(stage, conflict)),
                  detailsOfMeeting(stage, conflict));
  }
  if (!conflict.isDoor() && now - wait_.since >= longestWaitForAnAgent) {
    co_return Next::finish(Outcome::noPath, say("No path: after {} s it is still being blocked by {}.",
                                                now - wait_.since, nameOf(stage, conflict)));
  }
  const Waypoint here{known().place().centre(), now};
  const Waypoint soon{here.at, now + stepsOfWarning / self.speed};
  const bool isThreatened = viewTraffic(stage, self, {}, unit_.size).conflictOf(here, soon).has_value();
  bool stepsAside = false;
  if (isThreatened) stepsAside = co_await standClear(stage, self);
  if (stepsAside) asideUntil_ = self.plan.endTime();
  if (stepsAside) co_return Next::at(asideUntil_);
  const double clearIn = conflict.until - std::max(conflict.time, now);
  co_return Next::at(now + std::clamp(clearIn, tickSeconds, std::max(tickSeconds, 1 / self.speed)));
}

}  // namespace headoff
