#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "search/node_table.hpp"
#include "search/options.hpp"

namespace headoff {

// Rounds to a multiple of 2^-32. Sums of these are exact up to 2^21, so equal routes really tie.
inline double snapped(double cost) { return std::floor(cost * 0x1p32 + 0.5) * 0x1p-32; }

// Turns a node into its cell with a multiplication, which is several times faster than dividing.
class CellIndex {
 public:
  explicit CellIndex(int width = 1) : width_(width), reciprocal_((1ULL << shift) / width + 1) {}

  int width() const { return width_; }
  NodeId nodeOf(Cell cell) const { return cell.y * width_ + cell.x; }
  Cell cellOf(NodeId node) const {
    const int y = static_cast<int>(static_cast<std::uint32_t>(node) * reciprocal_ >> shift);
    return {node - y * width_, y};
  }

 private:
  static constexpr int shift = 43;  // exact for 2^27 cells in rows of up to 2^14
  int width_;
  std::uint64_t reciprocal_;
};

// The goal of a grid search, and a heuristic towards it.
class GridGoal {
 public:
  GridGoal() = default;
  // `scale` is the cost of the cheapest ground.
  GridGoal(int width, Cell goal, Heuristic heuristic, double scale)
      : index_(width),
        cell_(goal),
        node_(index_.nodeOf(goal)),
        isEuclidean_(heuristic == Heuristic::euclidean),
        perLonger_(heuristic == Heuristic::zero ? 0 : snapped(scale)),
        perShorter_(heuristic == Heuristic::octile      ? snapped(scale * sqrt2) - perLonger_
                    : heuristic == Heuristic::manhattan ? perLonger_
                                                        : 0) {}
  // No cell is the goal, so the search visits them all.
  static GridGoal none(int width) { return {width, {noNode, 0}, Heuristic::zero, 1}; }

  const CellIndex& index() const { return index_; }
  Cell cell() const { return cell_; }
  NodeId node() const { return node_; }

  double estimate(NodeId node) const {
    const Cell offset = index_.cellOf(node) - cell_;
    const int dx = std::abs(offset.x);
    const int dy = std::abs(offset.y);
    if (isEuclidean_) return perLonger_ * std::sqrt(static_cast<double>(dx * dx + dy * dy));
    return perLonger_ * std::max(dx, dy) + perShorter_ * std::min(dx, dy);
  }

 private:
  CellIndex index_;
  Cell cell_;
  NodeId node_ = noNode;
  bool isEuclidean_ = false;
  double perLonger_ = 0;
  double perShorter_ = 0;
};

}  // namespace headoff
