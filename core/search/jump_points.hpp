#pragma once

#include <vector>

#include "search/jump_scan.hpp"

namespace headoff {

// The successor rule of jump point search (Harabor and Grastien, 2011 and 2014), for uniform terrain.
//
// Of all equally short paths it follows only those that take their "leading" moves first: the diagonals,
// or with 4 moves the horizontals. A leading move sweeps the map with straight scans to both sides, and a
// scan stops only where a wall forces a turn. Scans read 56 cells at a time from bit rows and columns.
class JumpPoints : public JumpSpace<JumpPoints> {
 public:
  // With `folds`, what a sweep finds becomes a direct successor, and the cell that found it is never queued.
  void configure(const Terrain& terrain, const GridGoal& goal, bool folds, SearchObserver* observer);

 private:
  friend JumpSpace;

  const Jump* findJumps(Expansion from);
  template <int Dx, int Dy>
  Jump* sweep(Cell from, double cost, Jump* next) const;
  template <int Dx, int Dy>
  Jump* sweepQuickly(Cell from, double cost, Jump* next) const;

  bool folds_ = false;
  bool sweepsQuickly_ = false;
};

// Adds the bends between the nodes of a path of jumps, so that each leg is a row, a column or a diagonal.
std::vector<Cell> withBends(const std::vector<Cell>& nodes, bool hasDiagonals);

}  // namespace headoff
