#pragma once

#include "sim/stage_control.hpp"

namespace headoff {

// Ends every chase of this agent, or by it, whose catch has happened by `until` in the present tick.
void resolveCatchesAround(StageControl& stage, Agent& agent, double until);

// The same for every pursuer.
void resolveAllCatches(StageControl& stage, double until);

}  // namespace headoff
