#include "tasks/traffic/right_of_way.hpp"

#include <algorithm>

#include "base/sort.hpp"
#include "tasks/traffic/reservation_table.hpp"

namespace headoff {

const Intent* RightOfWay::intentOf(const Agent& agent) const {
  const bool known = agent.index < static_cast<int>(intents_.size()) &&
                     intents_[agent.index].planVersion == agent.planVersion;
  return known ? &intents_[agent.index] : nullptr;
}

void RightOfWay::declare(const Agent& agent, Intent intent) {
  if (agent.index >= static_cast<int>(intents_.size())) intents_.resize(agent.index + 1);
  intent.planVersion = agent.planVersion;
  intents_[agent.index] = intent;
  anyYields_ = anyYields_ || intent.yields;
  if (!intent.stranded) ++plansMade_;
}

bool RightOfWay::isAnotherStranded(const Stage& stage, const Agent& self) const {
  return std::any_of(stage.agents().begin(), stage.agents().end(), [&](const Agent& other) {
    const Intent* intent = intentOf(other);
    return other.index != self.index && other.running() && intent != nullptr && intent->stranded;
  });
}

bool RightOfWay::couldInsist(const Stage& stage, const Agent& self) const {
  return std::any_of(stage.agents().begin(), stage.agents().begin() + self.index, [&](const Agent& other) {
    const Intent* intent = intentOf(other);
    return other.running() && intent != nullptr && intent->yields && !intent->insists;
  });
}

bool publish(Stage& stage, Agent& self, const Route& route, Intent intent) {
  stage.follow(self, route);
  RightOfWay& order = rightOfWay(stage);
  order.declare(self, intent);
  if (!order.anyYields() || stage.agents().size() == 1) return false;

  auto& table = stage.scratch<ReservationTable>();
  table.updateWalkers(stage);
  std::vector<int> crossed;
  for (const Claim& claim : claimsOf(route, sizeOf(self), stage.now(), infinity)) {
    claim.box.forEach([&](Cell cell) {
      for (const Hold& hold : table.holdsOn(cell)) {
        const double overlap = std::min(hold.to, claim.to) - std::max({hold.from, claim.from, stage.now()});
        if (overlap > timeTolerance && hold.holder != timedDoor) crossed.push_back(hold.holder);
      }
    });
  }
  sortAll(crossed);
  crossed.erase(std::unique(crossed.begin(), crossed.end()), crossed.end());

  bool woke = false;
  for (const int index : crossed) {
    Agent& other = stage.agents()[index];
    const Intent* theirs = order.intentOf(other);
    if (index == self.index || !other.running() || theirs == nullptr || !theirs->yields || theirs->stranded)
      continue;
    if (index < self.index && intent.yields && !intent.insists) continue;
    stage.wake(other);
    woke = true;
  }
  return woke;
}

}  // namespace headoff
