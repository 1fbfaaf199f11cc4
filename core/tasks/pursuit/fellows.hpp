#pragma once

#include "tasks/pursuit/tactic.hpp"

// Among those who are after one target, the right of way goes to the soonest catch.
namespace headoff {

bool isWithFellow(const Conflict& conflict, const ChaseContext& chase);
// Whether no other pursuer's plan catches the target by then. The target must keep to its own plan.
Request<bool> isSoonestOfFellows(const ChaseContext& chase, double catchTime);

}  // namespace headoff
