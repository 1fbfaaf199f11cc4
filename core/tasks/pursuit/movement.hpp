#pragma once

#include "pursuit/chase_state.hpp"
#include "pursuit/search_effort.hpp"
#include "sim/stage.hpp"

// What the tasks of pursuers and evaders share.
namespace headoff {

PursuitAgent pursuitAgentOf(const Stage& stage, const Agent& agent);
// Adds to the agent's count of searches.
void countEffort(Agent& agent, const SearchEffort& effort);
// Stops the agent at its first chance.
void standStill(Stage& stage, Agent& agent);

}  // namespace headoff
