#include "tasks/fleet/wording.hpp"

#include "base/text.hpp"

namespace headoff {

std::string aboutJointPlan(const JointPlan& plan, const FleetMember& member) {
  const std::size_t others = plan.members.size() - 1;
  if (others == 0) return "Is alone in the fleet. " + aboutArrival(plan, member);
  return say("Plans jointly with {} other{}. {}", others, others == 1 ? "" : "s", aboutArrival(plan, member));
}

std::string aboutArrival(const JointPlan& plan, const FleetMember& member) {
  const int steps = member.course->cost();
  const char* pattern = steps == member.stepsAlone
                            ? "It is home at {} s, after {} straight step{}, as soon as alone."
                            : "It is home at {} s, after {} step{}; alone it would need {}.";
  return say(pattern, plan.lockstep().timeOf(steps), steps, steps == 1 ? "" : "s", member.stepsAlone);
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
