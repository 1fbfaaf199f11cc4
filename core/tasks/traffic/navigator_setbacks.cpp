// What a navigator does when it has no plan to walk.
#include "base/text.hpp"
#include "tasks/traffic/grid_navigator.hpp"
#include "tasks/traffic/right_of_way.hpp"
#include "tasks/traffic/walk.hpp"

namespace headoff {
namespace {

// How long it waits for a moving shape, whose timetable it does not know, to clear the way.
constexpr double obstaclePatience = 30;
constexpr int mostFailures = 32;

}  // namespace

Progress GridNavigator::outwaitObstacle(Stage& stage, Agent& self) {
  const double now = stage.now();
  if (now >= shutInSince_ + obstaclePatience ||
      !mayClearByItself(stage, plan_->searchedFrom, errand_.goal, errand_.search)) {
    return giveUp(stage, self, plan_->why);
  }
  if (shutInSince_ == infinity) {
    shutInSince_ = now;
    stage.explain(self, "wait",
                  say("Has no path just now, and waits up to {} s for a moving obstacle to clear the way.",
                      obstaclePatience),
                  Value::record({{"at", plan_->searchedFrom}}));
  }
  insists_ = true;
  follow(stage, self, {self.plan.nextStop(now)});
  return {.wakeAt = shutInSince_ + obstaclePatience};
}

Progress GridNavigator::standFirm(Stage& stage, Agent& self) {
  insists_ = true;
  follow(stage, self, {self.plan.nextStop(stage.now())}, true);
  planVersion_ = -1;
  return {.wakeAt = stage.nextTickTime()};
}

// There is no way just now. The agent stands, others must go round it, and that may open a way.
Progress GridNavigator::fail(Stage& stage, Agent& self) {
  if (!plan_->hindered) return outwaitObstacle(stage, self);
  const double now = stage.now();
  const Waypoint stop = self.plan.nextStop(now);
  insists_ = true;
  const bool woke = follow(stage, self, {stop}, true);

  const std::optional<Conflict> upon =
      Traffic(stage, self, outlookOf(errand_, rule_)).conflictOf(stop, {stop.at, stop.time + 1e-6});
  const bool canSitItOut = upon && upon->until < infinity && (now > 0 || upon->holder == timedDoor);
  if (++stranding_.failures > mostFailures) return giveUp(stage, self, plan_->why);
  if (canSitItOut) return {.wakeAt = upon->until};
  if (errand_.target >= 0) return giveUp(stage, self, plan_->why);
  if (stop.time > now) return {.wakeAt = stop.time};

  const RightOfWay& order = rightOfWay(stage);
  const bool sameAsBefore = std::exchange(stranding_.plansSeen, order.plansMade()) == order.plansMade();
  stranding_.idleRetries = sameAsBefore ? stranding_.idleRetries + 1 : 0;
  const bool hasHope = (woke || order.isAnotherStranded(stage, self)) && stranding_.idleRetries < 2;
  return hasHope ? Progress{.wakeAt = stage.nextTickTime()} : giveUp(stage, self, plan_->why);
}

Progress GridNavigator::giveUp(Stage& stage, Agent& self, std::string why) {
  // A pursuer finishes its step and tries again. Anyone else's task ends on the spot.
  const double now = stage.now();
  insists_ = true;
  follow(stage, self,
         {errand_.target >= 0 ? self.plan.nextStop(now) : Waypoint{stage.positionOf(self), now}});
  planVersion_ = -1;
  trip_.arrival = infinity;
  return {.state = State::noPath, .why = std::move(why)};
}

}  // namespace headoff
