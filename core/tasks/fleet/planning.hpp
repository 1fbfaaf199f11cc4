#pragma once

#include "tasks/fleet/joint_plan.hpp"

namespace headoff {

// Why the plan does not take an agent to its goal.
struct FleetSetback {
  int agent;
  std::string cause;      // such as "the goal is walled in"
  bool mayClear = false;  // what is in the way may leave by itself
};

struct FreshPlan {
  JointPlan plan;
  std::vector<Approach> approaches;  // for each member
  std::vector<FleetSetback> setbacks;
  int configurations = 0;
  bool gaveUp = false;
};

// It has the `joint` rule and can be moved, even if its task has ended.
bool isOfFleet(const Stage& stage, const Agent& agent);

// Plans for all of those, from where they are. It changes nothing but the stage's workshop. A brief search
// gives up much sooner.
Request<FreshPlan> planJointly(const Stage& stage, Random& random, bool isBrief);

}  // namespace headoff
