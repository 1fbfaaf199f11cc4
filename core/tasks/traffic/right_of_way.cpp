#include "tasks/traffic/right_of_way.hpp"

#include "tasks/traffic/movers.hpp"
#include "traffic/right_of_way.hpp"

namespace headoff {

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

bool publish(Stage& stage, Agent& self, const Route& route, Intent intent) {
  stage.follow(self, route);
  auto& rightOfWay = stage.system<RightOfWay>();
  rightOfWay.declare(self, intent);
  if (!rightOfWay.anyYields() || stage.agents().size() == 1) return false;

  const ReservationTable& table = reservationsFor(stage, self);
  const std::vector<int> crossed = whoMustGiveWay(latestTraffic(stage), table, self.index, route, intent);
  for (const int index : crossed) stage.wake(stage.agents()[index]);
  return !crossed.empty();
}

}  // namespace headoff
