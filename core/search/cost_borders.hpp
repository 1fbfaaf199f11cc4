#pragma once

#include <cstdint>

#include "space/bit_grid.hpp"
#include "space/grid.hpp"

namespace headoff {

// The open cells that touch, by a side or a corner, an open cell of another cost.
class CostBorders {
 public:
  explicit CostBorders(const Grid& grid);

  // Call it for each cell that has been edited since.
  void noteEdit(const Grid& grid, Cell cell);

  const BitGrid& rows() const { return rows_; }
  const BitGrid& columns() const { return columns_; }
  // Whether so few open cells lie on a border that jumping between borders is quicker than A*.
  bool areSparse() const { return count_ * 2 <= openCells_; }

 private:
  void markIfMixed(const Grid& grid, Cell corner);
  void put(Cell cell, bool isBorder);
  void countOpenCells(const Grid& grid);

  BitGrid rows_;
  BitGrid columns_;
  std::int64_t count_ = 0;
  std::int64_t openCells_ = 0;
};

}  // namespace headoff
