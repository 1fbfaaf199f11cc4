#pragma once

#include <functional>

#include "motion/avoidance/right_of_way.hpp"

namespace headoff {

// Whether an obstacle is about to cover the cell. Empty where nothing moves.
using IsThreatened = std::function<bool(Cell)>;

// Changes the wish of a disc on a map with obstacles that come and go. It steps out of the way of one that is
// about to cover it, and waits before one that is across its course. `present` has the obstacles as they are
// now, and `planned` those that it planned round.
void heedObstacles(Wish& wish, const Disc& body, const Walls& present, const Walls& planned,
                   const IsThreatened& isThreatened);

}  // namespace headoff
