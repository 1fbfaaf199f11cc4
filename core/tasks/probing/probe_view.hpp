#pragma once

#include "motion/probing/prober.hpp"
#include "sim/stage.hpp"

namespace headoff {

// From above: its way, its probes and what it is doing.
void drawProber(const Stage& stage, const Agent& agent, const Prober& prober, Vec goal, Overlay& overlay);

// From the side: the body, the solids that lie along its heading, and its latest frame.
Value sideViewOf(const Stage& stage, const Agent& agent, const Prober& prober);

}  // namespace headoff
