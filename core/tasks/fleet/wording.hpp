#pragma once

#include <string>

#include "tasks/fleet/joint_plan.hpp"

// A joint plan in sentences.
namespace headoff {

std::string aboutJointPlan(const JointPlan& plan, const FleetMember& member);
std::string aboutArrival(const JointPlan& plan, const FleetMember& member);
std::string aboutFleetCost(const JointPlan& plan);

}  // namespace headoff
