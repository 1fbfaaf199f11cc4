#pragma once

#include <algorithm>
#include <climits>

#include "search/grid_metric.hpp"

namespace headoff::game {

// The smallest rectangle round some cells.
struct CellBox {
  Cell least{INT_MAX, INT_MAX};
  Cell most{INT_MIN, INT_MIN};

  void add(Cell cell) {
    least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
    most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
  }

  // A lower bound on the cost of a walk into it, rounded as steps are.
  double costFrom(Cell cell, const Terrain& terrain) const {
    const int across = std::max({0, least.x - cell.x, cell.x - most.x});
    const int down = std::max({0, least.y - cell.y, cell.y - most.y});
    const int diagonals = terrain.grid().rules().moves == 8 ? std::min(across, down) : 0;
    const double rate = terrain.cheapestCost();
    return snapped(rate) * (across + down - 2 * diagonals) + snapped(rate * sqrt2) * diagonals;
  }
};

}  // namespace headoff::game
