#pragma once

#include "motion/avoidance/right_of_way.hpp"

namespace headoff {

// Starts the body's Sidestep if this push drives it into the outer corner of a bend, and ends it in time.
// `push` is zero without one.
void updateSidestep(Disc& body, Vec push, const NearWalls& walls, double seconds);
// Changes the wish of a body that is making one.
void keepToSidestep(Wish& wish, const Disc& body);

}  // namespace headoff
