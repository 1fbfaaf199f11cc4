#pragma once

#include "tasks/traffic/journey.hpp"

namespace headoff {

// Waiting valuation. Keeps to the walk until it is blocked, and there takes the cheapest of following,
// going round and overtaking; then likewise at later blockages. Nothing when none of them is safe.
std::optional<Journey> valueWaiting(const Planning& planning, std::vector<Waypoint> walk, Conflict conflict);

}  // namespace headoff
