#pragma once

#include "agent/stage.hpp"

namespace headoff {

// Ends every chase of this agent, or by it, whose catch has happened by `until` in the present tick.
void resolveCatchesAround(Stage& stage, Agent& agent, double until);

// The same for every pursuer.
void resolveAllCatches(Stage& stage, double until);

}  // namespace headoff
