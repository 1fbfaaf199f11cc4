#pragma once

// What jump point search shares between even and rough ground.

#include <algorithm>
#include <array>
#include <bit>

#include "search/best_first.hpp"
#include "search/grid_metric.hpp"

namespace headoff {

// A longer sweep is put off until it looks promising, which bounds the work of one expansion.
constexpr int longestSweep = 32;

struct Jump {
  NodeId node;
  double cost;
};
// Room for all the jumps from one cell.
using JumpList = std::array<Jump, std::size_t{4} * (2 * longestSweep + 2) + 1>;

// The move's bit in a MoveTable's sets.
constexpr unsigned bitOf(Cell move) {
  return 1U << (std::find(moveOffsets.begin(), moveOffsets.end(), move) - moveOffsets.begin());
}

// The last move of the jump that led to a node, or none for the start. A folded jump ends with its straight
// part.
[[gnu::always_inline]] inline Cell arrivalAt(Expansion from, const CellIndex& index, bool hasDiagonals) {
  if (from.parent == noNode) return {};
  const Cell offset = index.cellOf(from.node) - index.cellOf(from.parent);
  const int across = std::abs(offset.x);
  const int down = std::abs(offset.y);
  if (!hasDiagonals) return signOf({down == 0 ? offset.x : 0, offset.y});
  return signOf({across >= down ? offset.x : 0, down >= across ? offset.y : 0});
}

struct ScanEnd {
  int steps;
  bool isJumpPoint;
};

// Scans a row of bits from `position`, rightwards or leftwards, to the first forced turn or the last free
// cell. A turn is forced where a wall alongside ends: level with the first free cell beyond it or, when
// corners may be cut, level with its last cell. With `HasStops`, each cell of `stops` is a jump point too.
template <bool Rightwards, bool HasStops = false>
[[gnu::always_inline]] inline ScanEnd scanBits(BitGrid::View bits, int position, bool cutsCorners,
                                               BitGrid::View stops = {}) {
  const auto window = [](BitGrid::View cells, int at, int down) {
    return Rightwards ? cells.from(at, down) : cells.upTo(at, down);
  };
  const auto onwards = [](std::uint64_t cells, int by = 1) { return Rightwards ? cells << by : cells >> by; };
  const auto first = [](std::uint64_t cells) {
    return Rightwards ? std::countr_zero(cells) : std::countl_zero(cells);
  };
  const int early = cutsCorners ? 1 : 0;
  // A turn level with the scan's own start has been dealt with already.
  std::uint64_t wanted = cutsCorners ? onwards(~0ULL, 2) : onwards(~0ULL);
  for (int passed = 0;; passed += BitGrid::windowCells, wanted = onwards(~0ULL)) {
    const int at = Rightwards ? position + passed : position - passed;
    const std::uint64_t above = window(bits, at, -1);
    const std::uint64_t below = window(bits, at, 1);
    std::uint64_t turns = (above & ~onwards(above)) | (below & ~onwards(below));
    if constexpr (HasStops) turns |= onwards(window(stops, at, 0), early);
    const int wall = first(~window(bits, at, 0));
    const int turn = first(turns & wanted);
    if (std::min(wall, turn) > BitGrid::windowCells) continue;
    return {passed + std::min(turn - early, wall - 1), turn - early < wall};
  }
}

// The search space of either kind of jump. `Rule::findJumps` writes a node's jumps into `jumps_`, and returns
// their end.
template <class Rule>
class JumpSpace {
 public:
  [[gnu::always_inline]] double estimate(NodeId node) const { return goal_.estimate(node); }
  bool isGoal(NodeId node) const { return node == goal_.node(); }
  [[gnu::always_inline]] void expand(Expansion from, auto reach) {
    const Jump* end = static_cast<Rule*>(this)->findJumps(from);
    for (const Jump* jump = jumps_.data(); jump != end; ++jump) reach(jump->node, jump->cost);
  }

 private:
  friend Rule;
  JumpSpace() = default;

  void aim(const Terrain& terrain, const GridGoal& goal, SearchObserver* observer) {
    const MoveRules& rules = terrain.grid().rules();
    terrain_ = &terrain;
    goal_ = goal;
    observer_ = observer;
    moves_ = &jumpMoves(rules);
    hasDiagonals_ = rules.moves == 8;
    cutsCorners_ = hasDiagonals_ && rules.corners != Corners::never;
  }

  // Writes what it finds at `next`, and returns the end of what it wrote. `stops` lie along the scan, as
  // rows or as columns.
  template <int Dx, int Dy, bool HasStops = false>
  [[gnu::always_inline]] Jump* scan(Cell from, double cost, Jump* next, BitGrid::View stops = {}) const {
    const BitGrid& bits = Dy == 0 ? terrain_->rows() : terrain_->columns();
    const int position = bits.positionOf(Dy == 0 ? from : Cell{from.y, from.x});
    ScanEnd end = scanBits<(Dx + Dy > 0), HasStops>(bits.view(), position, cutsCorners_, stops);
    const Cell toGoal = goal_.cell() - from;
    if ((Dy == 0 ? toGoal.y : toGoal.x) == 0) [[unlikely]] {
      const int steps = toGoal.x * Dx + toGoal.y * Dy;
      if (steps > 0 && steps <= end.steps) end = {steps, true};
    }
    const NodeId last = goal_.index().nodeOf({from.x + Dx * end.steps, from.y + Dy * end.steps});
    if (observer_ && end.steps > 0) [[unlikely]]
      observer_->onScan(goal_.index().nodeOf(from), last, end.isJumpPoint);
    // Written always and kept only when wanted, which spares an unpredictable branch.
    *next = {last, cost + straightCost_ * end.steps};
    return next + static_cast<int>(end.isJumpPoint);
  }

  const Terrain* terrain_ = nullptr;
  SearchObserver* observer_ = nullptr;
  GridGoal goal_;
  const MoveTable* moves_ = nullptr;
  bool hasDiagonals_ = true;
  bool cutsCorners_ = false;
  // Of a step from the node that is being expanded.
  double straightCost_ = 1;
  double leadingCost_ = 1;
  JumpList jumps_{};
};

}  // namespace headoff
