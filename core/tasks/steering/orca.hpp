#pragma once

#include "tasks/steering/neighbourhood.hpp"
#include "tasks/steering/walls.hpp"

namespace headoff {

// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011): the velocity nearest to
// the preferred one that is safe for a while, if the neighbours that yield do their half.
Vec orcaVelocity(const Disc& self, Vec preferred, double topSpeed, const Neighbours& neighbours,
                 const Walls& walls);

}  // namespace headoff
