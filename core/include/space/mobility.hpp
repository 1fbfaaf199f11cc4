#pragma once

#include <array>

#include "space/grid.hpp"

namespace headoff {

// The straight moves come first, so that a map with 4 moves uses only those.
constexpr std::array<Cell, 8> moveOffsets{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

// A grid as one unit may walk it: the one statement of which steps are legal and what they cost.
// A view, so the grid must outlive it.
class Mobility {
 public:
  static constexpr double stepUpHeight = 0.3;  // walked up without a jump
  static constexpr double ledgeHeight = 1.0;   // the highest jump up, and the deepest drop

  // The unit covers `size` by `size` cells, and is placed by its top-left one.
  explicit Mobility(const Grid& grid, const Abilities& abilities = {}, int size = 1)
      : grid_(&grid), abilities_(abilities), size_(size) {}

  const Grid& grid() const { return *grid_; }
  const Abilities& abilities() const { return abilities_; }
  int size() const { return size_; }

  bool canStand(Cell cell) const;
  // The cost of the step from a cell where the unit can stand to its neighbour; infinity when illegal.
  double stepCost(Cell from, Cell to) const;
  bool canStep(Cell from, Cell to) const { return stepCost(from, to) < infinity; }

  // Calls visit(neighbour, cost) for each legal step, in a fixed order.
  template <class Visit>
  void forEachStep(Cell from, Visit visit) const {
    for (int move = 0; move < grid_->rules().moves; ++move) {
      const Cell to = from + moveOffsets[move];
      const double cost = stepCost(from, to);
      if (cost < infinity) visit(to, cost);
    }
  }

 private:
  const Tile* plainTileUnder(Cell from, Cell to) const;
  double cellStepCost(Cell from, Cell to) const;
  bool canClimb(const Tile& from, const Tile& to) const;
  bool isOpen(Cell cell) const;

  const Grid* grid_;
  Abilities abilities_;
  int size_;
};

}  // namespace headoff
