#pragma once

#include "traffic/planning.hpp"

namespace headoff {

// Waiting valuation. Keeps to the walk until it is blocked, and there takes the cheapest of following,
// going round and overtaking; then likewise at later blockages. No journey when none of them is safe.
Request<Journey> valueWaiting(const Planning& planning, std::vector<Waypoint> walk, Conflict conflict);

}  // namespace headoff
