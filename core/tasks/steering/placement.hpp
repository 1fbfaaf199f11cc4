#pragma once

#include <vector>

#include "base/random.hpp"
#include "tasks/steering/walls.hpp"

namespace headoff {

// Up to `count` places for discs, spread over the floor of the rectangle with these two corner cells.
// No two overlap, so there are fewer when it is too small.
std::vector<Vec> spreadOver(Cell corner, Cell opposite, int count, double radius, const Walls& walls,
                            Random& random);

}  // namespace headoff
