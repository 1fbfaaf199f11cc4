// What a navigator does when it is blocked, or has no plan to walk.
#include "base/text.hpp"
#include "sim/no_path.hpp"
#include "tasks/traffic/grid_navigator.hpp"
#include "tasks/traffic/movers.hpp"
#include "tasks/traffic/right_of_way.hpp"
#include "tasks/traffic/shelter.hpp"
#include "tasks/traffic/wording.hpp"
#include "traffic/reaction.hpp"
#include "traffic/right_of_way.hpp"

namespace headoff {
namespace {

// How long before a mover comes that one who lies in wait steps aside.
constexpr double stepsOfWarning = 4;
constexpr int mostFailures = 32;
constexpr int mostRetriesWithoutNews = 2;

}  // namespace

Planning GridNavigator::planningIn(const TrafficView& traffic, SearchLog& log) const {
  return {traffic, rule_, nearestCell(route().back().at), order_.stays, log};
}

bool GridNavigator::isAboutToStep(double now) const {
  const auto here = waypointFrom(now - timeTolerance);
  if (route().end() - here < 2 || here->time > now + timeTolerance) return false;
  const bool isAtCentre = here->at == nearestCell(here->at).centre();
  return isAtCentre && here->at != (here + 1)->at;
}

Request<Progress> GridNavigator::reactIfBlocked(Stage& stage, Agent& self) {
  const auto here = waypointFrom(stage.now() - timeTolerance);
  const TrafficView traffic = trafficAround(stage, self);
  const std::optional<Conflict> found = traffic.conflictOf(*here, *(here + 1));
  if (!found) co_return {};
  const Conflict conflict = *found;
  if (stage.now() > reactsUntil_ && traffic.unpredictableVersion() == 0) {
    const double seconds = stage.now() - trip_.began;
    co_return giveUp(
        stage, self,
        say("No path: after {} s it is still being blocked by {}.", seconds, nameOf(stage, conflict)));
  }

  SearchLog log = openSearchLog(stage);
  const Planning planning = planningIn(traffic, log);
  const std::vector<Waypoint> ahead(here, route().end());
  Journey journey = co_await react(planning, ahead, conflict, parkedInTheWay_);
  const bool hasWay = journey.exists();
  amend(stage, self, std::move(journey), planning);
  if (!hasWay)
    co_return giveUp(stage, self, say("No path: {} has parked in the way.", nameOf(stage, conflict)));
  if (conflict.until == infinity) parkedInTheWay_.push_back(conflict.cell);
  co_return {};
}

// At a goal that need not be safe for ever. It tells only when to look again.
Request<Progress> GridNavigator::keepClear(Stage& stage, Agent& self) {
  const TrafficView traffic = trafficAround(stage, self);
  const Waypoint here{route().back().at, stage.now()};
  const std::optional<Conflict> found = traffic.conflictOf(here, {here.at, infinity});
  if (!found) co_return {};
  const Conflict conflict = *found;
  const double leaveAt = conflict.time - stepsOfWarning / self.speed;
  if (here.time < leaveAt) co_return {.wakeAt = leaveAt};

  SearchLog log = openSearchLog(stage);
  const Planning planning = planningIn(traffic, log);
  Journey journey = co_await stepAside(planning, here, conflict);
  const bool canReturn = journey.exists();
  amend(stage, self, std::move(journey), planning);
  if (!canReturn) co_await standClear(stage, self, order_.target);
  co_return {};
}

// For one without a path. Once its task has ended, the Shelter system takes over.
Request<Progress> GridNavigator::keepOutOfTheWay(Stage& stage, Agent& self, Progress progress) {
  const bool goesOn = progress.state != State::noPath || order_.target >= 0;
  if (!goesOn || rule_.rule == Rule::ignore) co_return progress;
  const bool moves = co_await standClear(stage, self, order_.target);
  if (moves) progress.wakeAt = std::min(progress.wakeAt, self.plan.endTime());
  co_return progress;
}

Progress GridNavigator::outwaitObstacle(Stage& stage, Agent& self) {
  if (!obstacleWait_.goesOn(stage, self, plan_->searchedFrom, order_.goal, order_.search)) {
    return giveUp(stage, self, plan_->why);
  }
  insists_ = true;
  follow(stage, self, {self.plan.nextStop(stage.now())});
  return {.wakeAt = obstacleWait_.endsAt()};
}

Progress GridNavigator::standFirm(Stage& stage, Agent& self) {
  insists_ = true;
  follow(stage, self, {self.plan.nextStop(stage.now())}, true);
  planVersion_ = -1;
  return {.wakeAt = stage.nextTickTime()};
}

// Traffic leaves no way just now. The agent stands, others must go round it, and that may open a way.
Progress GridNavigator::strand(Stage& stage, Agent& self) {
  const double now = stage.now();
  const Waypoint stop = self.plan.nextStop(now);
  insists_ = true;
  const bool wokeOthers = follow(stage, self, {stop}, true);
  ++retries_.failures;
  if (retries_.failures > mostFailures) return giveUp(stage, self, plan_->why);

  const std::optional<Conflict> upon =
      trafficAround(stage, self).conflictOf(stop, {stop.at, stop.time + 1e-6});
  if (upon && upon->until < infinity && (now > 0 || upon->isDoor())) return {.wakeAt = upon->until};
  if (order_.target >= 0) return giveUp(stage, self, plan_->why);
  if (stop.time > now) return {.wakeAt = stop.time};

  const int plansMade = stage.system<RightOfWay>().plansMade();
  retries_.withoutNews = retries_.plansSeen == plansMade ? retries_.withoutNews + 1 : 0;
  retries_.plansSeen = plansMade;
  const bool othersMayMove = wokeOthers || isAnotherStranded(trafficOf(stage), self.index);
  if (!othersMayMove || retries_.withoutNews >= mostRetriesWithoutNews)
    return giveUp(stage, self, plan_->why);
  return {.wakeAt = stage.nextTickTime()};
}

Progress GridNavigator::giveUp(Stage& stage, Agent& self, std::string why) {
  // A pursuer finishes its step and tries again. Anyone else's task ends on the spot.
  const Waypoint here{stage.positionOf(self), stage.now()};
  const Waypoint stop = order_.target >= 0 ? self.plan.nextStop(here.time) : here;
  insists_ = true;
  follow(stage, self, {stop});
  planVersion_ = -1;
  trip_.arrival = infinity;
  return {.state = State::noPath, .why = std::move(why)};
}

}  // namespace headoff
