#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "search/best_first.hpp"
#include "space/mobility.hpp"

namespace headoff {

// For every cell, the cost of the cheapest walk to the nearest goal and its first step: Dijkstra from the
// goals over reversed edges. It is a snapshot, which holds no reference to the grid. Copy only a complete
// one.
class FlowField {
 public:
  // Starts the field; advance() spreads it. Goals where the unit cannot stand are left out.
  FlowField(const Mobility& mobility, const std::vector<Cell>& goals);
  // Settles cells, taking each off `budget`, until that is spent. True once complete. The map and the unit
  // must be those that it started with.
  bool advance(const Mobility& mobility, std::int64_t& budget);

  // Infinity off the map, and where no walk leads to a goal.
  double distance(Cell cell) const { return contains(cell) ? distances_[indexOf(cell)] : infinity; }
  // The offset of the first step; zero at a goal and where the distance is infinite.
  Cell direction(Cell cell) const;
  // Every cell from this one to its goal, or none.
  std::vector<Cell> pathFrom(Cell cell) const;

  // The greatest finite distance.
  double farthest() const { return farthest_; }
  std::int64_t expanded() const { return expanded_; }
  // The grid's stamp when the field was started.
  std::uint64_t stamp() const { return stamp_; }

 private:
  struct ReversedSteps;

  bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_; }
  int indexOf(Cell cell) const { return cell.y * width_ + cell.x; }

  int width_;
  int height_;
  std::uint64_t stamp_;
  std::vector<double> distances_;
  std::vector<std::uint8_t> moves_;    // indices into moveOffsets
  std::shared_ptr<BestFirst> search_;  // until the field is complete
  double farthest_ = 0;
  std::int64_t expanded_ = 0;
};

// The whole field at once.
FlowField flowFieldTo(const Mobility& mobility, Cell goal);

}  // namespace headoff
