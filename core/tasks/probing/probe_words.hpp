#pragma once

#include <string>

#include "motion/probing/events.hpp"
#include "sim/stage.hpp"

namespace headoff {

const char* nameOf(Verdict verdict);
// Such as "Top rows clear, bottom blocked: jump".
std::string inWords(const FrameReading& reading);

// Records it as the agent's event. `threat` is the id of whom it takes cover from.
void explainEvent(Stage& stage, Agent& agent, const ProbeEvent& event, std::string_view threat = {});
Next finishWith(const Stage& stage, const Agent& agent, const ProbeEnding& ending, Vec at);

}  // namespace headoff
