#pragma once

#include <vector>

#include "base/request.hpp"
#include "motion/avoidance/walls.hpp"

namespace headoff {

// A spot that somebody has, or is making for.
struct Place {
  Vec at;
  double radius = 0;
};

// The free cell nearest to a goal that others have taken, with a liking for the side on which the body is.
// It is joined to the goal both ways. Without any, it is the goal itself.
Request<Cell> placeNear(Cell goal, Place body, std::vector<Place> taken, Mobility mobility);

// How far from their goal that many bodies reach, once they have spread round it on open ground.
double spreadOf(int count, double radius);

}  // namespace headoff
