#pragma once

#include "sim/stage.hpp"

// The distance that counts as a catch.
namespace headoff {

Param reachParam();
double readReach(const Value& validatedTask);
// A ring round the agent, when it reaches beyond its own body.
void drawReach(const Stage& stage, const Agent& agent, Overlay& overlay);

}  // namespace headoff
