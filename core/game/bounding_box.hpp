#pragma once

#include <algorithm>
#include <climits>

#include "search/grid_metric.hpp"
#include "space/cell_box.hpp"

namespace headoff::game {

// The smallest rectangle round some cells.
struct BoundingBox : CellBox {
  BoundingBox() : CellBox{{INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}} {}

  void add(Cell cell) {
    first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
    last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
  }

  // A lower bound on the cost of a walk into it.
  double costFrom(Cell cell, const Terrain& terrain) const {
    const int across = std::max({0, first.x - cell.x, cell.x - last.x});
    const int down = std::max({0, first.y - cell.y, cell.y - last.y});
    return openGroundCost(across, down, terrain.grid().rules(), terrain.cheapestCost());
  }
};

}  // namespace headoff::game
