#include "tasks/fleet/wording.hpp"

#include "base/text.hpp"

namespace headoff {

std::string aboutJointPlan(const JointPlan& plan, const FleetMember& member) {
  return say("Plans in a fleet of {}: {}.", plan.members.size(), aboutArrival(member));
}

std::string aboutArrival(const FleetMember& member) {
  const int steps = member.course->cost();
  const char* pattern =
      steps == member.stepsAlone ? "home in {} step{}, as if alone" : "home in {} step{}, or {} if alone";
  return say(pattern, steps, steps == 1 ? "" : "s", member.stepsAlone);
}

std::string aboutFleetCost(const JointPlan& plan) {
  const std::int64_t cost = plan.cost();
  const std::int64_t bound = plan.lowerBound();
  if (cost == bound) return say("The fleet's cost of {} is its lower bound, so no plan is cheaper.", cost);
  if (bound == 0) return say("The fleet costs {}, only to make room.", cost);
  return say("The fleet's cost of {} is {} times its lower bound of {}.", cost,
             static_cast<double>(cost) / static_cast<double>(bound), bound);
}

}  // namespace headoff
