#pragma once

#include "motion/avoidance/neighbour_grid.hpp"
#include "motion/avoidance/walls.hpp"

namespace headoff {

constexpr double rvoHorizon = 1.5;  // seconds

// Reciprocal velocity obstacles (van den Berg, Lin and Manocha, 2008): of 64 sampled velocities, the one with
// the least |v - preferred| + 1 / (time to collision).
Vec rvoVelocity(const Disc& self, Vec preferred, double topSpeed, const Neighbours& neighbours,
                const NearWalls& walls, double frameSeconds);

}  // namespace headoff
