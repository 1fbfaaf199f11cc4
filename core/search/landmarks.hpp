#pragma once

#include <algorithm>
#include <vector>

#include "search/node_table.hpp"
#include "search/terrain.hpp"

namespace headoff {

// The cost from a few far-flung cells to every cell. By the triangle inequality, two cells are at least as
// far apart as their costs from any landmark differ (Goldberg and Harrelson, 2005).
//
// The costs ignore one-way tiles and heights, so they bound every unit that cannot pass obstacles.
class Landmarks {
 public:
  // The terrain must be that of a one-cell unit without abilities. A very large map gets no landmarks.
  // There are fewer when the rest of the preparation has taken many bytes.
  explicit Landmarks(Terrain& terrain, std::size_t bytesTaken = 0);
  Landmarks(const Landmarks&) = delete;
  Landmarks& operator=(const Landmarks&) = delete;

  const std::vector<Cell>& cells() const { return cells_; }
  std::size_t bytes() const { return storage_.size() * sizeof(double); }
  // Infinity where the landmark does not reach.
  double costFrom(int landmark, Cell cell) const;
  // The best lower bound on the cost between two cells of one component, given one already.
  double raise(double bound, NodeId from, NodeId to) const;

  // Whether this is the very map that was measured.
  bool measured(const Grid& grid) const { return grid.stamp() == original_.stamp(); }
  // Whether the bounds still hold: no cell has been opened, or made cheaper than when it was measured.
  bool holdFor(const Grid& grid);

 private:
  Grid original_;
  std::uint64_t checkedStamp_;
  std::vector<Cell> cells_;
  std::size_t count_ = 0;
  std::vector<double> storage_;
  double* costs_ =
      nullptr;  // in the storage, on a cache line: `count_` for each cell in turn; -1 out of reach
};

}  // namespace headoff
