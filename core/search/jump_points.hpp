#pragma once

#include <vector>

#include "search/jump_scan.hpp"

namespace headoff {

// The successor rule of jump point search (Harabor and Grastien, 2011 and 2014), for uniform terrain.
//
// Of all equally short paths it follows only those that take their "leading" moves first: the diagonals,
// or with 4 moves the horizontals. A leading move sweeps the map with straight scans to both sides, and a
// scan stops only where a wall forces a turn. Scans read 56 cells at a time from bit rows and columns.
class JumpPoints {
 public:
  // With `folds`, what a sweep finds becomes a direct successor, and the cell that found it is never queued.
  void configure(const Terrain& terrain, const GridGoal& goal, bool folds, SearchObserver* observer);

  [[gnu::always_inline]] double estimate(NodeId node) const { return goal_.estimate(node); }
  bool isGoal(NodeId node) const { return node == goal_.node(); }
  [[gnu::always_inline]] void expand(Expansion from, auto reach) {
    for (const Jump *jump = jumps_.data(), *end = findJumps(from); jump != end; ++jump) {
      reach(jump->node, jump->cost);
    }
  }

 private:
  const Jump* findJumps(Expansion from);
  template <int Dx, int Dy>
  Jump* scan(Cell from, double cost, Jump* next) const;
  template <int Dx, int Dy>
  Jump* sweep(Cell from, double cost, Jump* next) const;
  template <int Dx, int Dy>
  Jump* sweepQuickly(Cell from, double cost, Jump* next) const;

  const Terrain* terrain_ = nullptr;
  SearchObserver* observer_ = nullptr;
  GridGoal goal_;
  const MoveTable* moves_ = nullptr;
  bool hasDiagonals_ = true;
  bool cutsCorners_ = false;
  bool folds_ = false;
  bool sweepsQuickly_ = false;
  double straightCost_ = 1;
  double leadingCost_ = 1;
  JumpList jumps_{};
};

// Adds the bends between the nodes of a path of jumps, so that each leg is a row, a column or a diagonal.
std::vector<Cell> withBends(const std::vector<Cell>& nodes, bool hasDiagonals);

}  // namespace headoff
