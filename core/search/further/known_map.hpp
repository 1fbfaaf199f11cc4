#pragma once

#include "search/options.hpp"
#include "space/mobility.hpp"

namespace headoff {

// A map as one unit believes it to be. A cell that it has not seen is taken for open floor, level with
// whatever is beside it. So where this map has no path, and is up to date, the real one has none either.
class KnownMap {
 public:
  // The symbol of such a cell.
  static constexpr char unseen = 2;
  // That of a cell which somebody holds: a wall whose corners are never cut.
  static constexpr char held = 3;

  // Of the options, `size`, `abilities` and `caution` count.
  static KnownMap whole(const Grid& real, const SearchOptions& unit);
  static KnownMap blank(const Grid& real, const SearchOptions& unit);

  const Grid& grid() const { return grid_; }
  int size() const { return size_; }
  bool hasSeen(Cell cell) const { return grid_.symbol(cell) != unseen; }
  // True when the cost of a step may have changed.
  bool learn(Cell cell, char symbol);

  // With the penalty for danger. Infinity unless the unit can stand on `from` and step to its neighbour.
  double stepCost(Cell from, Cell to) const;

 private:
  KnownMap(const Grid& real, std::string symbols, const SearchOptions& unit);

  bool covers(Cell place, char symbol) const;
  double dangerAt(Cell place) const;

  Grid grid_;
  Abilities abilities_;
  int size_;
  double caution_;
  bool mayHaveLedges_;
};

}  // namespace headoff
