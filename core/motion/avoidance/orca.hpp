#pragma once

#include "motion/avoidance/neighbour_grid.hpp"
#include "motion/avoidance/walls.hpp"

namespace headoff {

// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011): the velocity nearest to
// the preferred one that is safe for a while, if the neighbours that yield do their half.
// `frameSeconds` is the time until it next decides. `walls` is null where there are none.
Vec orcaVelocity(const Disc& self, Vec preferred, double topSpeed, const Neighbours& neighbours,
                 const Walls* walls, double frameSeconds);

}  // namespace headoff
