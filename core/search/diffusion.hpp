#pragma once

#include <cstdint>
#include <vector>

#include "space/mobility.hpp"

namespace headoff {

// A scent that spreads from a goal. Each sweep pins the goal at 1, and sets every other cell to 0.99 times
// the mean of its four neighbours, counting 0 for one that the unit cannot step to. So in a settled field,
// every scented cell has a legal step to a stronger one.
class Diffusion {
 public:
  Diffusion(const Mobility& mobility, Cell goal);

  // Gives how many cells it worked out. After an edit to the map, old scent fades over the next sweeps.
  std::int64_t sweep(const Mobility& mobility);

  // 0 off the map.
  double scent(Cell cell) const;
  // The legal step to the strongest neighbour, or `cell` itself when none is stronger.
  Cell uphillFrom(const Mobility& mobility, Cell cell) const;
  // Whether the latest sweep scented a new cell. Scent below 1e-300 counts as none, which ends its spread
  // about 520 cells down a corridor.
  bool spreading() const { return spreading_; }

 private:
  // The arrays have a margin of one cell, so a sweep needs no test for the map's edge.
  int indexOf(Cell cell) const { return (cell.y + 1) * (width_ + 2) + cell.x + 1; }
  std::uint8_t exitsOf(const Mobility& mobility, Cell cell);
  double mixed(const Mobility& mobility, Cell cell, const std::array<double, 4>& around);
  void spreadTo(Cell cell);

  int width_;
  int height_;
  Cell goal_;
  std::uint64_t stamp_;
  std::vector<double> scent_;
  std::vector<std::uint8_t> exits_;  // a bit for each legal straight move
  Cell first_;                       // the corners of the box that holds all the scent
  Cell last_;
  bool spreading_ = true;
};

}  // namespace headoff
