#include "tasks/mind/facts.hpp"

namespace headoff {

const Agent* Facts::target() const {
  if (senses.target < 0) return nullptr;
  const Agent& agent = stage.agents()[senses.target];
  return stage.isPresent(agent) && agent.outcome != Outcome::stopped ? &agent : nullptr;
}

const char* Facts::targetName() const {
  return senses.target < 0 ? "anyone" : stage.agents()[senses.target].id.c_str();
}

double Facts::distanceToTarget() const {
  const Agent* other = target();
  return other ? distance(stage.positionOf(self), stage.positionOf(*other)) : infinity;
}

bool Facts::hasClearLine() const {
  const Agent* other = target();
  return senses.sees && other != nullptr && bystanderBetween(stage, self, *other) == nullptr;
}

}  // namespace headoff
