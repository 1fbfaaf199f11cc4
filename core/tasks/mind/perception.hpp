#pragma once

#include <span>

#include "mind/senses.hpp"
#include "tasks/mind/combat.hpp"

namespace headoff {

Params senseParams();
SenseRanges readSenseRanges(const Value& validatedMind);

// Looks and listens for the agents with those indices.
void perceiveAgents(Senses& senses, Stage& stage, const Agent& self, std::span<const int> candidates,
                    const Combat& combat);
void drawSenses(const Senses& senses, const Stage& stage, const Agent& self, Overlay& overlay);

}  // namespace headoff
