#pragma once

#include <vector>

#include "space/grid.hpp"

namespace headoff {

// An index for each cell of a map, -1 at first. Memory is taken in blocks as cells are written, so a search
// that stays local costs little on a huge map.
class CellTable {
 public:
  explicit CellTable(const Grid& grid)
      : blocksAcross_(grid.width() / side + 1),
        starts_(static_cast<std::size_t>(blocksAcross_) * (grid.height() / side + 1), 0) {}

  // The cell must be on the map.
  int operator[](Cell cell) const { return values_[starts_[blockOf(cell)] + placeOf(cell)]; }

  // The reference lasts until the next call.
  int& at(Cell cell) {
    int& start = starts_[blockOf(cell)];
    if (start == 0) {
      start = static_cast<int>(values_.size());
      values_.resize(values_.size() + blockSize, -1);
    }
    return values_[start + placeOf(cell)];
  }

 private:
  static constexpr int shift = 4;
  static constexpr int side = 1 << shift;
  static constexpr std::size_t blockSize = std::size_t{side} * side;

  int blockOf(Cell cell) const { return (cell.y >> shift) * blocksAcross_ + (cell.x >> shift); }
  static int placeOf(Cell cell) { return (cell.y & (side - 1)) * side + (cell.x & (side - 1)); }

  int blocksAcross_;
  std::vector<int> starts_;
  // The first block stands for all unwritten ones.
  std::vector<int> values_ = std::vector<int>(blockSize, -1);
};

}  // namespace headoff
