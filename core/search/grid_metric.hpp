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

// Of the cheapest walk this far across and down, on ground of one cost, rounded as its steps are.
inline double openGroundCost(int across, int down, const MoveRules& rules, double groundCost) {
  const int diagonals = rules.moves == 8 ? std::min(across, down) : 0;
  return snapped(groundCost) * (across + down - 2 * diagonals) + snapped(groundCost * sqrt2) * diagonals;
}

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
    const double straight = heuristic == Heuristic::zero ? 0 : snapped(terrain.cheapestCost());
    double diagonal = heuristic == Heuristic::manhattan ? 2 * straight : straight;
    if (heuristic == Heuristic::octile) diagonal = snapped(terrain.cheapestCost() * sqrt2);
    perSum_ = isEuclidean_ ? straight : diagonal / 2;
    perDifference_ = straight - diagonal / 2;
  }

  const CellIndex& index() const { return index_; }
  Cell cell() const { return cell_; }
  NodeId node() const { return node_; }

  [[gnu::always_inline]] double estimate(NodeId node) const {
    const Vec offset = (index_.cellOf(node) - cell_).centre();
    const double dx = std::abs(offset.x);
    const double dy = std::abs(offset.y);
    // The longer and the shorter side follow from their sum and difference, without a branch.
    const double open =
        isEuclidean_ ? perSum_ * length(offset) : perSum_ * (dx + dy) + perDifference_ * std::abs(dx - dy);
    return landmarks_ ? landmarks_->raise(open, node, node_) : open;
  }

 private:
  CellIndex index_;
  Cell cell_;
  NodeId node_ = noNode;
  const Landmarks* landmarks_ = nullptr;
  bool isEuclidean_ = false;
  double perSum_ = 0;
  double perDifference_ = 0;
};

inline Cell signOf(Cell offset) { return {std::clamp(offset.x, -1, 1), std::clamp(offset.y, -1, 1)}; }

// The index in moveOffsets of the move with these signs, or 8 for none.
inline int moveTowards(Cell offset) {
  static constexpr std::array<std::uint8_t, 9> moves{6, 3, 7, 2, 8, 0, 5, 1, 4};
  const Cell sign = signOf(offset);
  return moves[placeInBlock(sign)];
}

}  // namespace headoff
