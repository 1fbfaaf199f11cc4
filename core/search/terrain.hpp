#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/cost_borders.hpp"
#include "search/move_tables.hpp"
#include "space/bit_grid.hpp"
#include "space/components.hpp"
#include "space/mobility.hpp"

namespace headoff {

// What searches keep about a grid for one kind of unit: where it can stand, as bits, and which short cuts
// past Mobility give the same answers on this map.
class Terrain {
 public:
  Terrain(const Grid& grid, const Abilities& abilities, int size);

  // Catches up with the grid's edits.
  void refresh();

  const Mobility& mobility() const { return mobility_; }
  const Grid& grid() const { return mobility_.grid(); }
  const BitGrid& rows() const { return rows_; }
  const BitGrid& columns() const { return columns_; }
  bool canStand(Cell cell) const { return grid().contains(cell) && rows_[cell]; }

  // Whether a step is legal follows from the bits alone, and every step can be taken back.
  bool isPlain() const { return isPlain_; }
  // Plain, and all ground costs the same.
  bool isUniform() const { return isPlain_ && cheapest_ == dearest_; }
  bool hasDanger() const { return hasDanger_; }
  double cheapestCost() const { return cheapest_; }
  double dearestCost() const { return dearest_; }
  // Bit i stands for moveOffsets[i]. Only for plain terrain.
  unsigned legalMoves(Cell cell) const { return (*moves_)[noArrival][rows_.around(cell)]; }
  // Where the cost of ground changes. They are found when first asked for.
  const CostBorders& borders() const;

  // Cells with different labels have no path between them. The unit must be able to stand there.
  int componentOf(Cell cell) { return components_.labelOf(rows_, cell); }
  // The cells of `own`'s component that are nearest to the target in a straight line.
  std::vector<Cell> nearestTo(Cell target, Cell own) {
    return components_.nearestTo(rows_, componentOf(own), target);
  }
  bool advanceLabelling(std::int64_t& budget) { return components_.advanceLabelling(rows_, budget); }
  const Components& components() const { return components_; }

  // Walls off these cells, but not the unit's own place, until stopAvoiding(). Labels ignore them, and must
  // not be asked for meanwhile.
  void avoid(const std::vector<Cell>& cells, Cell own);
  void stopAvoiding();
  bool isAvoiding() const { return !avoided_.empty(); }
  // The cost of a step, with the avoided cells as walls.
  double stepCost(Cell from, Cell to) const;

 private:
  void rebuild();
  void classify();
  void put(Cell cell, bool standable);
  bool isOpen(Cell cell) const;
  template <class Visit>
  void forEachPlaceOver(Cell cell, Visit visit) const;

  Mobility mobility_;
  std::uint64_t stamp_ = 0;
  BitGrid rows_;
  BitGrid columns_;
  Components components_;
  mutable std::optional<CostBorders> borders_;
  const MoveTable* moves_ = nullptr;
  std::vector<Cell> avoided_;
  bool isPlain_ = true;
  bool hasDanger_ = false;
  double cheapest_ = 1;
  double dearest_ = 1;
};

// Walls off the avoided cells for as long as it lives.
class AvoidedCells {
 public:
  AvoidedCells(Terrain& terrain, const std::vector<Cell>& cells, Cell own) : terrain_(terrain) {
    terrain_.avoid(cells, own);
  }
  ~AvoidedCells() { terrain_.stopAvoiding(); }
  AvoidedCells(const AvoidedCells&) = delete;
  AvoidedCells& operator=(const AvoidedCells&) = delete;

 private:
  Terrain& terrain_;
};

}  // namespace headoff
