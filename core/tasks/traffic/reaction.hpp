#pragma once

#include "tasks/traffic/journey.hpp"

namespace headoff {

// Replanning and path clipping, when the first step of `ahead` is blocked: a way round the mover's cells and
// `walls`, or else a wait for its next waypoint. Nothing when it will never move and there is no way round.
std::optional<Journey> react(const Planning& planning, const std::vector<Waypoint>& ahead,
                             const Conflict& conflict, std::vector<Cell> walls);

// For one who lies in wait where a mover is about to come: out of its way, and back as soon as it has passed.
std::optional<Journey> stepAside(const Planning& planning, Waypoint here, const Conflict& conflict);

}  // namespace headoff
