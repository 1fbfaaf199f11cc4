#pragma once

#include <optional>

#include "pursuit/chase_state.hpp"

// Where a target will be if it keeps its velocity.
namespace headoff {

// When a pursuer of this speed can first meet, in the open, a target at `offset`.
std::optional<double> closingTime(Vec offset, Vec velocity, double speed);

// The target keeps straight on, for as long as the pursuer could need twice over or until a wall, and stops.
Route predictRoute(const ChaseState& state);
// Whether the target is still about where that route has it, and going the same way.
bool keepsTo(const Route& predicted, const PursuitAgent& target, double now);

}  // namespace headoff
