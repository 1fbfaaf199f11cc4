#pragma once

#include <vector>

#include "base/random.hpp"
#include "base/request.hpp"
#include "motion/avoidance/walls.hpp"

namespace headoff {

struct Placement {
  Cell corner;  // of a rectangle
  Cell opposite;
  int count = 0;
  double radius = 0;

  bool operator==(const Placement&) const = default;
};

// Up to `count` places for discs, spread over the floor of the rectangle. No two overlap, so there are fewer
// when it is too small.
Request<std::vector<Vec>> spreadOver(Placement placement, const Walls& walls, Random random);

}  // namespace headoff
