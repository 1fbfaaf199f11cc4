#include "tasks/pursuit/target.hpp"

#include "tasks/pursuit/movement.hpp"

namespace headoff {
namespace {

// A mind may drop its present action at any time.
std::optional<Cell> knownDestination(const Agent& target) {
  const Traits& traits = target.traits();
  return traits.hasMind ? std::nullopt : traits.destination;
}

}  // namespace

bool hasKnownRoute(const Agent& target) {
  const std::optional<Cell> destination = knownDestination(target);
  return target.announced || (destination && target.plan.waypoints().back().at == destination->centre());
}

bool isAtRest(const Stage& stage, const Agent& target) {
  if (target.plan.endTime() > stage.now()) return false;
  const bool staysForGood = target.traits().staysPut && !target.traits().hasMind;
  return !target.running() || target.announced || staysForGood;
}

std::vector<const Agent*> pursuersOf(const Stage& stage, const Agent& target) {
  std::vector<const Agent*> pursuers;
  for (const Agent& agent : stage.agents()) {
    if (&agent == &target || !agent.running() || !stage.isPresent(agent)) continue;
    if (agent.next.target == target.index || agent.traits().target == target.id) pursuers.push_back(&agent);
  }
  return pursuers;
}

ChaseState chaseStateOf(const Stage& stage, const Agent& pursuer, const Agent& target) {
  return {.now = stage.now(),
          .pursuer = pursuitAgentOf(stage, pursuer),
          .target = pursuitAgentOf(stage, target),
          .knownRoute = hasKnownRoute(target) ? &target.plan : nullptr,
          .destination = target.running() ? knownDestination(target) : std::nullopt};
}

}  // namespace headoff
