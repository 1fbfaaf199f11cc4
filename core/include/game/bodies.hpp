#pragma once

#include <vector>

#include "base/geometry.hpp"

namespace headoff::game {

// Where a grid lies in the game's own unit of length, such as pixels. By default that unit is the cell.
struct GridPlacement {
  double cellSize = 1;
  Vec origin{-0.5, -0.5};  // the outer corner of cell (0, 0)

  Vec toCells(Vec at) const { return (at - origin) / cellSize - Vec{0.5, 0.5}; }
  Vec fromCells(Vec at) const { return (at + Vec{0.5, 0.5}) * cellSize + origin; }
};

// Round bodies that the game moves. Each list has one value for all, or one for each body.
struct Bodies {
  std::vector<double> radius;
  std::vector<double> maxSpeed;  // one with 0 gives way to nobody, as suits a player or a pillar

  static constexpr int most = 1000000;
};

}  // namespace headoff::game
