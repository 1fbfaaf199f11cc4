#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "search/landmarks.hpp"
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
  // A goal off the map is never reached. With landmarks, it must be in the start's component.
  GridGoal(const Terrain& terrain, Cell goal, Heuristic heuristic, const Landmarks* landmarks = nullptr)
      : index_(terrain.grid().width()),
        cell_(goal),
        node_(terrain.grid().contains(goal) ? index_.nodeOf(goal) : noNode),
        landmarks_(landmarks),
        isEuclidean_(heuristic == Heuristic::euclidean) {
    const double scale = terrain.cheapestCost();
    if (heuristic != Heuristic::zero) perLonger_ = snapped(scale);
    if (heuristic == Heuristic::octile) perShorter_ = snapped(scale * sqrt2) - perLonger_;
    if (heuristic == Heuristic::manhattan) perShorter_ = perLonger_;
  }

  const CellIndex& index() const { return index_; }
  Cell cell() const { return cell_; }
  NodeId node() const { return node_; }

  double estimate(NodeId node) const {
    const Cell offset = index_.cellOf(node) - cell_;
    const int dx = std::abs(offset.x);
    const int dy = std::abs(offset.y);
    const double open = isEuclidean_ ? perLonger_ * length(offset.centre())
                                     : perLonger_ * std::max(dx, dy) + perShorter_ * std::min(dx, dy);
    return landmarks_ ? std::max(open, landmarks_->bound(node, node_)) : open;
  }

 private:
  CellIndex index_;
  Cell cell_;
  NodeId node_ = noNode;
  const Landmarks* landmarks_ = nullptr;
  bool isEuclidean_ = false;
  double perLonger_ = 0;
  double perShorter_ = 0;
};

inline Cell signOf(Cell offset) { return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)}; }

// The index in moveOffsets of the move with these signs, or 8 for none.
inline int moveTowards(Cell offset) {
  constexpr std::array<std::uint8_t, 9> moves{6, 3, 7, 2, 8, 0, 5, 1, 4};
  const Cell sign = signOf(offset);
  return moves[4 + 3 * sign.y + sign.x];
}

}  // namespace headoff
