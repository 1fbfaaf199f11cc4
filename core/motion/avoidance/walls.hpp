#pragma once

#include <array>

#include "space/mobility.hpp"

namespace headoff {

// The cells that a disc cannot enter from where it is. Its radius is at most half a cell.
class Walls {
 public:
  explicit Walls(const Mobility& mobility);

  bool blocks(Cell cell) const { return !grid_->contains(cell) || blocked_[grid_->symbol(cell)]; }

  // Calls visit(away, gap) for each wall beside this point: the unit vector from the wall, and how far it is.
  template <class Visit>
  void forEachNear(Vec point, Visit visit) const {
    const Cell here = nearestCell(point);
    for (const Cell offset : moveOffsets) {
      if (!bars(here, offset)) continue;
      const Vec inCell = point - here.centre();
      const Vec away{offset.x == 0 ? 0 : inCell.x - 0.5 * offset.x,
                     offset.y == 0 ? 0 : inCell.y - 0.5 * offset.y};
      const double gap = length(away);
      visit(gap > 0 ? away / gap : unit(offset.centre() * -1), gap);
    }
  }

  // Where a disc ends up after this move, sliding along any wall that it meets.
  Vec slide(Vec from, Vec move, double radius) const;
  // Whether a disc can go straight there without touching a wall.
  bool isClear(Vec from, Vec to, double radius) const;

 private:
  bool bars(Cell here, Cell offset) const;

  Mobility mobility_;
  const Grid* grid_;
  std::array<bool, 128> blocked_{};
  bool hasOneWays_ = false;  // arrows or ledges, which bar a step although one can stand on both sides
};

}  // namespace headoff
