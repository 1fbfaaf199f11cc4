#pragma once

#include "search/best_first.hpp"
#include "space/mobility.hpp"

namespace headoff {

// The cost of the cheapest path between one cell and each other.
class CostFlood {
 public:
  enum class Way { outwards, inwards };

  CostFlood(const Mobility& mobility, Cell origin, Way way);
  bool advance(std::int64_t& budget);
  double costAt(Cell cell) const;

  // For the search kernel.
  double estimate(NodeId /*node*/) const { return 0; }
  bool isGoal(NodeId /*node*/) const { return false; }
  void expand(Expansion from, auto reach) const {
    const Grid& grid = mobility_.grid();
    const Cell cell = grid.cellAt(static_cast<int>(from.node));
    for (int move = 0; move < grid.rules().moves; ++move) {
      const Cell next = cell + moveOffsets[move];
      if (!mobility_.canStand(next)) continue;
      const double cost =
          way_ == Way::outwards ? mobility_.stepCost(cell, next) : mobility_.stepCost(next, cell);
      if (cost < infinity) reach(grid.indexOf(next), from.cost + cost);
    }
  }

 private:
  Mobility mobility_;
  Way way_;
  BestFirst search_;
};

}  // namespace headoff
