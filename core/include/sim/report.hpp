#pragma once

#include <string>

#include "sim/simulation.hpp"

namespace headoff {

struct Agent;
struct Event;

// The public report: time, hash, each agent's outcome and track, and the events in order of time.
// That of a finished run stays as it was at the end, however far the clock has gone on.
Value report(const Simulation& simulation);

// Covers tracks, outcomes, the kinds and times of events, and systems; not wording or search counts.
std::string runHash(const Stage& stage, const RunEnd* end = nullptr);

// One entry for each agent whose behaviour has a score. Unknown and impossible values are infinite.
Value scores(const Stage& stage);

// What an inspector shows of one agent.
Value inspect(const Agent& agent, const Stage& stage);

Value describe(const Event& event, const Stage& stage);

}  // namespace headoff
