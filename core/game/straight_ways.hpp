#pragma once

#include "motion/avoidance/walls.hpp"

namespace headoff::game {

// Where a disc can run straight on a grid. It is asked in every frame, so it traces thin lines and no more.
class StraightWays {
 public:
  explicit StraightWays(const Mobility& mobility) : grid_(&mobility.grid()), walls_(mobility) {}

  const Walls& walls() const { return walls_; }
  // The share of the line before it enters a wall, or ground that costs more than `dearest`.
  double freeShare(Vec from, Vec to, double dearest = infinity) const;
  // Whether a disc no wider than a cell gets there, over no ground that is dearer than that at both ends.
  bool isShortCut(Vec from, Vec to, double radius) const;

 private:
  const Grid* grid_;
  Walls walls_;
};

}  // namespace headoff::game
