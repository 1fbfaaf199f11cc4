#pragma once

#include <string>

#include "tasks/fleet/joint_plan.hpp"

// A joint plan in sentences.
namespace headoff {

std::string aboutJointPlan(const JointPlan& plan, const FleetMember& member);
// Part of a sentence.
std::string aboutArrival(const FleetMember& member);
std::string aboutFleetCost(const JointPlan& plan);

}  // namespace headoff
