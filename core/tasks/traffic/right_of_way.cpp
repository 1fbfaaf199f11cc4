#include "tasks/traffic/right_of_way.hpp"

#include <algorithm>

#include "tasks/traffic/movers.hpp"
#include "traffic/right_of_way.hpp"

namespace headoff {
namespace {

// Plans are compared leg by leg, so not through laps without end.
constexpr double mostLapsCompared = 16;

}  // namespace

double comparableUntil(const Route& target, double now) {
  return target.period() > 0 ? now + mostLapsCompared * target.period() : infinity;
}

std::optional<Intent> RightOfWay::intentOf(const Agent& agent) const {
  if (agent.index >= std::ssize(declarations_)) return std::nullopt;
  const Declaration& declared = declarations_[agent.index];
  if (declared.planVersion != agent.planVersion) return std::nullopt;
  return declared.intent;
}

bool RightOfWay::hasYielded(const Agent& agent) const {
  if (agent.index >= std::ssize(declarations_)) return false;
  const Declaration& declared = declarations_[agent.index];
  return declared.planVersion >= 0 && declared.intent.yields;
}

void RightOfWay::declare(const Agent& agent, const Intent& intent) {
  if (agent.index >= std::ssize(declarations_)) declarations_.resize(agent.index + 1);
  declarations_[agent.index] = {intent, agent.planVersion};
  anyYields_ = anyYields_ || intent.yields;
  if (!intent.stranded) ++plansMade_;
}

void RightOfWay::noteCatch(const Stage& stage, const Agent& pursuer, const Agent& target) {
  const double now = stage.now();
  const double until = std::min({pursuer.plan.endTime(), comparableUntil(target.plan, now),
                                 firstCatchByFellow(stage, pursuer, target)});
  const std::optional<double> time =
      firstCatch(pursuer.plan, target.plan, now, until, pursuer.traits().reach);
  if (!time) return;
  if (target.index >= std::ssize(firstCatches_)) firstCatches_.resize(target.index + 1);
  firstCatches_[target.index] = {*time, pursuer.index, pursuer.planVersion, target.planVersion};
}

double RightOfWay::firstCatchByFellow(const Stage& stage, const Agent& self, const Agent& target) const {
  if (target.index >= std::ssize(firstCatches_)) return infinity;
  const PlannedCatch& first = firstCatches_[target.index];
  const Agent& pursuer = stage.agents()[first.pursuer];
  const bool keepToPlans =
      pursuer.planVersion == first.pursuerVersion && target.planVersion == first.targetVersion;
  const bool isStillAfterIt = pursuer.running() && pursuer.next.target == target.index;
  return keepToPlans && isStillAfterIt && &pursuer != &self && first.time >= stage.now() ? first.time
                                                                                         : infinity;
}

bool publish(Stage& stage, Agent& self, const Route& route, Intent intent) {
  stage.follow(self, route);
  auto& rightOfWay = stage.system<RightOfWay>();
  rightOfWay.declare(self, intent);
  if (!rightOfWay.anyYields() || stage.agents().size() == 1) return false;

  const ReservationTable& table = reservationsFor(stage, self);
  const int target = latestTraffic(stage).movers[self.index].target;
  if (target >= 0) rightOfWay.noteCatch(stage, self, stage.agents()[target]);
  const std::vector<int> crossed = whoMustGiveWay(latestTraffic(stage), table, self.index, route, intent);
  for (const int index : crossed) stage.wake(stage.agents()[index]);
  return !crossed.empty();
}

}  // namespace headoff
