#include "search/cost_borders.hpp"

#include <algorithm>
#include <array>

namespace headoff {

CostBorders::CostBorders(const Grid& grid)
    : rows_(grid.width(), grid.height()), columns_(grid.height(), grid.width()) {
  std::array<double, 128> costs{};  // 0 where the tile is not open
  for (int symbol = 0; symbol < 128; ++symbol) {
    const Tile& tile = grid.legend()[symbol];
    if (tile.isOpen()) costs[symbol] = tile.cost;
  }
  const bool hasOwnCosts = grid.ownCosts() != nullptr;
  const int width = grid.width();
  for (int y = 0; y < grid.height(); ++y) {
    const char* upper = grid.symbols().data() + grid.indexOf({0, y});
    const char* lower = y + 1 < grid.height() ? upper + width : upper;
    // A square can be mixed only where a cost differs from the last one seen along these two rows.
    double last = 0;
    for (int x = 0; x < width; ++x) {
      const double above = costs[upper[x]];
      const double below = costs[lower[x]];
      const bool isAsBefore = (above == last || above == 0) && (below == last || below == 0);
      if (isAsBefore && !hasOwnCosts) continue;
      markIfMixed(grid, {x - 1, y});
      markIfMixed(grid, {x, y});
      last = std::max(above, below);
    }
  }
  countOpenCells(grid);
}

// Of two by two cells, each touches all the others. So if any two costs differ, all are on a border.
void CostBorders::markIfMixed(const Grid& grid, Cell corner) {
  std::array<Cell, 4> open;
  int count = 0;
  bool isMixed = false;
  for (const Cell offset : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
    if (!grid.tile(corner + offset).isOpen()) continue;
    open[count++] = corner + offset;
    isMixed |= grid.costAt(corner + offset) != grid.costAt(open[0]);
  }
  while (isMixed && count > 0) put(open[--count], true);
}

void CostBorders::put(Cell cell, bool isBorder) {
  if (rows_[cell] == isBorder) return;
  count_ += isBorder ? 1 : -1;
  rows_.set(cell, isBorder);
  columns_.set({cell.y, cell.x}, isBorder);
}

void CostBorders::countOpenCells(const Grid& grid) {
  openCells_ = 0;
  for (int symbol = 0; symbol < 128; ++symbol) {
    const int count = grid.count(static_cast<char>(symbol));
    if (count > 0 && grid.legend()[symbol].isOpen()) openCells_ += count;
  }
}

void CostBorders::noteEdit(const Grid& grid, Cell cell) {
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) put(cell + Cell{x, y}, false);
  }
  for (int y = -2; y <= 1; ++y) {
    for (int x = -2; x <= 1; ++x) markIfMixed(grid, cell + Cell{x, y});
  }
  countOpenCells(grid);
}

}  // namespace headoff
