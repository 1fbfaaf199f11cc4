#pragma once

#include "motion/probing/caster.hpp"
#include "sim/stage.hpp"

namespace headoff {

constexpr double widestBody = 3;
// Whatever can fly is shown this far above the ground.
constexpr double hoverLift = 0.4;

// An agent's `body`.
Param bodyParam();

// From the floor to the top of its head, as it is posed now.
double heightOf(const Agent& agent);

// Standing where the agent is, as nearly as its pose tells.
Body bodyOf(const Stage& stage, const Agent& agent);
void showBody(const Body& body, const Caster& caster, Pose& pose);

}  // namespace headoff
