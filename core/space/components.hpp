#pragma once

#include <cstdint>
#include <vector>

#include "space/bit_grid.hpp"

namespace headoff {

// The connected regions of the set cells of a BitGrid. Each run of cells in a row holds one label, so a map
// is labelled quickly and in little memory. Every call must be given the same grid.
class Components {
 public:
  // With `diagonal`, cells that touch only at a corner are joined.
  explicit Components(bool diagonal = false) : diagonal_(diagonal) {}

  // Equal for two cells exactly when they are connected, until the next edit. -1 for a cell that is not set.
  int labelOf(const BitGrid& cells, Cell cell);
  // The cells with this label that are nearest to `target` in a straight line.
  std::vector<Cell> nearestTo(const BitGrid& cells, int label, Cell target);
  // Call it each time that one cell has flipped. Only an edit that may have split a region costs more than
  // a glance around: the next question then labels the map again.
  void noteFlip(const BitGrid& cells, Cell cell);
  // Does in instalments the labelling that the next question would do at once, taking about a search node's
  // time off `budget` for each unit. True once the labels are current.
  bool advanceLabelling(const BitGrid& cells, std::int64_t& budget);
  // How often the whole map has been labelled.
  int labellings() const { return labellings_; }

 private:
  void labelRow(int y, const std::vector<int>& above, const std::vector<int>& edges);
  void noteOpened(const BitGrid& cells, Cell cell);
  void noteBlocked(const BitGrid& cells, Cell cell);
  bool neighboursStillMeet(const BitGrid& cells, Cell cell) const;
  int newLabel();
  int rootOf(int label);
  int join(int a, int b);

  bool diagonal_;
  bool isCurrent_ = false;
  int rowsLabelled_ = 0;  // of an unfinished labelling
  int labellings_ = 0;
  std::vector<std::vector<int>> runLabels_;  // by row
  std::vector<int> parents_;                 // a union-find forest of labels
};

}  // namespace headoff
