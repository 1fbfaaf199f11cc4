#pragma once

#include <vector>

#include "pursuit/chase_state.hpp"
#include "sim/stage.hpp"

// What a pursuer may know about its target.
namespace headoff {

// Its plan is announced, or leads to a destination that others know.
bool hasKnownRoute(const Agent& target);
// It will not move again unless the scene is edited.
bool isAtRest(const Stage& stage, const Agent& target);

// The running agents that are after it, in the scene's order.
std::vector<const Agent*> pursuersOf(const Stage& stage, const Agent& target);

// It refers to the target's plan, so use it within one thought.
ChaseState chaseStateOf(const Stage& stage, const Agent& pursuer, const Agent& target);

}  // namespace headoff
