#include "tasks/traffic/shelter.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/obstacles.hpp"
#include "space/timed_walk.hpp"
#include "tasks/traffic/movers.hpp"
#include "tasks/traffic/right_of_way.hpp"
#include "tasks/traffic/wording.hpp"
#include "traffic/reaction.hpp"
#include "traffic/walk.hpp"

namespace headoff {
namespace {

bool hasFailedOnTheGrid(const Stage& stage, const Agent& agent) {
  const bool failed = agent.outcome == Outcome::noPath || agent.outcome == Outcome::missed;
  return failed && stage.isPresent(agent) && !isFreeBody(agent) && agent.traits().plansAroundOthers &&
         stage.system<RightOfWay>().hasYielded(agent);
}

// Far cheaper than a view of the traffic, and enough for most who stand.
bool isGroundShared(const ReservationTable& table, const Agent& agent) {
  const Vec at = agent.plan.waypoints().back().at;
  bool isShared = false;
  boxOf(at, at, sizeOf(agent)).forEach([&](Cell cell) {
    for (const Reservation& each : table.reservationsOn(cell))
      isShared = isShared || each.owner != agent.index;
  });
  return isShared;
}

// For one on whom a mover or a timed door has been put: no timed search sets out from a cell that is held.
std::vector<Waypoint> stepFromUnder(const TrafficView& traffic, Waypoint here, const Conflict& conflict) {
  if (conflict.time > here.time + timeTolerance) return {};
  const Cell cell = nearestCell(here.at);
  for (int move = 0; move < 4; ++move) {
    const Cell next = cell + moveOffsets[move];
    const double seconds = traffic.mobility().stepCost(cell, next) / traffic.speed();
    const Waypoint there{next.centre(), here.time + seconds};
    if (there.time < conflict.until &&
        !traffic.conflictOf({there.at, here.time}, {there.at, there.time + seconds}))
      return {here, there};
  }
  return {};
}

void tellOfShelter(Stage& stage, Agent& self, const Conflict& conflict, Vec shelter) {
  if (!stage.system<Shelter>().isNews(self, conflict.owner, stage.now())) return;
  const std::string why = say("Has no way on, and steps aside to {}, since {} would meet it at {} s.",
                              shelter, nameOf(stage, conflict), conflict.time);
  Value details = Value::record({{"at", conflict.cell}});
  if (!conflict.isDoor()) details.set("mover", stage.agents()[conflict.owner].id);
  // The reason why its task ended stays its last word.
  if (self.running()) self.why = why;
  stage.record({stage.now(), self.index, "detour", why, details});
}

}  // namespace

Request<bool> standClear(Stage& stage, Agent& self, int target) {
  const TrafficView traffic = viewTraffic(stage, self, {.target = target, .insists = true}, sizeOf(self));
  const Waypoint stop = self.plan.nextStop(stage.now());
  const std::optional<Conflict> found = traffic.conflictOf(stop, {stop.at, infinity});
  const Cell cell = nearestCell(stop.at);
  if (!found || !traffic.mobility().canStand(cell)) co_return false;

  const Conflict conflict = *found;
  std::vector<Waypoint> route = timeWalk(stop, {cell}, traffic.mobility(), self.speed);
  SearchLog log;
  std::vector<Waypoint> escape = co_await findShelter(traffic, route.back(), conflict, log);
  self.searches += log.searches;
  self.expanded += log.expanded;
  if (escape.empty() && stage.now() > 0) escape = stepFromUnder(traffic, route.back(), conflict);
  if (escape.empty()) co_return false;
  extend(route, escape);
  if (route.size() == 1) co_return false;
  tellOfShelter(stage, self, conflict, route.back().at);
  publish(stage, self, Route(std::move(route)), {.stays = target < 0, .insists = true});
  co_return true;
}

Request<> Shelter::catchUp(Stage& stage) {
  constexpr double secondsBetweenSearches = 0.25;
  const ReservationTable* table = nullptr;
  for (Agent& agent : stage.agents()) {
    if (!looksAfter(stage, agent) || stage.isHalted() || stage.hasEnded()) continue;
    Walker& walker = walkers_[agent.index];
    if (stage.now() < walker.nextLook) continue;
    if (agent.plan.endTime() > stage.now()) {
      // An edit may have put something on the rest of its way.
      if (walker.revision == unforeseenRevision(stage)) continue;
      const Departure from = departureFrom(agent.plan, stage.mobilityOf(agent, sizeOf(agent)), stage.now());
      stage.follow(agent, Route(timeWalk(from.point, {from.cell}, stage.mobilityOf(agent), agent.speed)));
    }
    walker.revision = unforeseenRevision(stage);
    if (table == nullptr) table = &reservationsFor(stage, agent);
    if (!isGroundShared(*table, agent)) continue;
    const bool moves = co_await standClear(stage, agent);
    if (!moves) walker.nextLook = stage.now() + secondsBetweenSearches;
  }
  co_return {};
}

bool Shelter::busy(const Stage& stage) const {
  return std::ranges::any_of(walkers_, [&](const auto& entry) {
    const Agent& agent = stage.agents()[entry.first];
    return hasFailedOnTheGrid(stage, agent) && agent.plan.endTime() > stage.now();
  });
}

void Shelter::setStranded(const Agent& agent, bool isStranded) {
  if (isStranded || walkers_.contains(agent.index)) walkers_[agent.index].isStranded = isStranded;
}

bool Shelter::looksAfter(const Stage& stage, const Agent& agent) const {
  if (!agent.running() || !agent.traits().hasMind) return hasFailedOnTheGrid(stage, agent);
  const auto found = walkers_.find(agent.index);
  return found != walkers_.end() && found->second.isStranded && stage.isPresent(agent) && !isFreeBody(agent);
}

bool Shelter::isNews(const Agent& agent, int mover, double now) {
  constexpr double quietFor = 3;
  Walker& walker = walkers_[agent.index];
  if (walker.toldOf == mover && now < walker.toldAt + quietFor) return false;
  walker.toldOf = mover;
  walker.toldAt = now;
  return true;
}

}  // namespace headoff
