#pragma once

#include <string>

#include "pursuit/aim.hpp"
#include "sim/stage.hpp"

namespace headoff {

// An aim, in words and shapes.
struct ExplainedAim : Aim {
  std::string reason;  // starts the plan's `why`, as in "Aims at thief itself, at (4, 2)"
  Overlay workings;
  Value details;
};

// The reason is left empty for the rules that have further numbers to tell, such as iteration.
ExplainedAim explainAim(const Aim& aim, const Stage& stage, const Agent& target);

void drawWorkings(Overlay& overlay, const ExplainedAim& aim, const Agent& self);
// Marks a meeting point with both arrival times.
void drawAim(Overlay& overlay, Vec at, const Agent& self, double ownTime, const Agent& target,
             double targetTime);

}  // namespace headoff
