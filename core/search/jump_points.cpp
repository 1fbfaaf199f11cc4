#include "search/jump_points.hpp"

#include <bit>

namespace headoff {

void JumpPoints::configure(const Terrain& terrain, const GridGoal& goal, bool folds,
                           SearchObserver* observer) {
  aim(terrain, goal, observer);
  folds_ = folds;
  straightCost_ = snapped(terrain.cheapestCost());
  leadingCost_ = hasDiagonals_ ? snapped(terrain.cheapestCost() * sqrt2) : straightCost_;
  sweepsQuickly_ = hasDiagonals_ && !cutsCorners_ && folds && !observer;
}

// Like scan(), it writes what it finds at `next`, and returns the end of what it wrote.
template <int Dx, int Dy>
Jump* JumpPoints::sweep(Cell from, double cost, Jump* next) const {
  // A diagonal scans along its two parts, and a horizontal both up and down.
  constexpr Cell first = Dy == 0 ? Cell{0, 1} : Cell{Dx, 0};
  constexpr Cell second = Dy == 0 ? Cell{0, -1} : Cell{0, Dy};
  constexpr unsigned onward = bitOf({Dx, Dy});
  constexpr unsigned natural = onward | bitOf(first) | bitOf(second);
  Jump* const before = next;
  Cell cell = from;
  bool stops = false;
  for (int steps = 1; !stops; ++steps) {
    cell = cell + Cell{Dx, Dy};
    cost += leadingCost_;
    const unsigned moves = (*moves_)[placeInBlock({Dx, Dy})][terrain_->rows().around(cell)];
    stops = cell == goal_.cell() || (moves & ~natural) != 0 || steps == longestSweep;
    if (stops) break;
    next = scan<first.x, first.y>(cell, cost, next);
    next = scan<second.x, second.y>(cell, cost, next);
    if (!folds_ && next != before) {
      next = before;
      stops = true;
    }
    if ((moves & onward) == 0) break;
  }
  if (stops) *next++ = {goal_.index().nodeOf(cell), cost};
  if (observer_) observer_->onScan(goal_.index().nodeOf(from), goal_.index().nodeOf(cell), stops);
  return next;
}

// The same as sweep(), for the usual case: a diagonal that cuts no corner, folded and unobserved. No turn is
// then forced on it, and the goal can be looked for once instead of at each step.
template <int Dx, int Dy>
Jump* JumpPoints::sweepQuickly(Cell from, double cost, Jump* next) const {
  if (!sweepsQuickly_) return sweep<Dx, Dy>(from, cost, next);
  const Cell toGoal{(goal_.cell().x - from.x) * Dx, (goal_.cell().y - from.y) * Dy};
  const int stepsToGoalLine = std::min(toGoal.x, toGoal.y);
  if (stepsToGoalLine > 0 && stepsToGoalLine <= longestSweep) return sweep<Dx, Dy>(from, cost, next);

  const BitGrid::View rows = terrain_->rows().view();
  const BitGrid::View columns = terrain_->columns().view();
  const int width = goal_.index().width();
  const double straightCost = straightCost_;
  const double diagonalCost = leadingCost_;
  int inRows = terrain_->rows().positionOf(from);
  int inColumns = terrain_->columns().positionOf({from.y, from.x});
  NodeId node = goal_.index().nodeOf(from);
  for (int steps = 1;; ++steps) {
    inRows += Dx + Dy * rows.pitch();
    if (!rows.at(inRows)) return next;
    inColumns += Dy + Dx * columns.pitch();
    node += Dx + Dy * width;
    cost += diagonalCost;
    if (steps == longestSweep) break;
    const ScanEnd across = scanBits<(Dx > 0)>(rows, inRows, false);
    *next = {node + Dx * across.steps, cost + straightCost * across.steps};
    next += static_cast<int>(across.isJumpPoint);
    const ScanEnd down = scanBits<(Dy > 0)>(columns, inColumns, false);
    *next = {node + Dy * width * down.steps, cost + straightCost * down.steps};
    next += static_cast<int>(down.isJumpPoint);
    if (across.steps * down.steps == 0) return next;
  }
  *next = {node, cost};
  return next + 1;
}

const Jump* JumpPoints::findJumps(Expansion from) {
  const Cell cell = goal_.index().cellOf(from.node);
  const Cell arrival = arrivalAt(from, goal_.index(), hasDiagonals_);
  Jump* next = jumps_.data();
  for (unsigned moves = (*moves_)[placeInBlock(arrival)][terrain_->rows().around(cell)]; moves != 0;
       moves &= moves - 1) {
    switch (std::countr_zero(moves)) {
      case 0:
        next = hasDiagonals_ ? scan<1, 0>(cell, from.cost, next) : sweep<1, 0>(cell, from.cost, next);
        break;
      case 1:
        next = scan<0, 1>(cell, from.cost, next);
        break;
      case 2:
        next = hasDiagonals_ ? scan<-1, 0>(cell, from.cost, next) : sweep<-1, 0>(cell, from.cost, next);
        break;
      case 3:
        next = scan<0, -1>(cell, from.cost, next);
        break;
      case 4:
        next = sweepQuickly<1, 1>(cell, from.cost, next);
        break;
      case 5:
        next = sweepQuickly<-1, 1>(cell, from.cost, next);
        break;
      case 6:
        next = sweepQuickly<-1, -1>(cell, from.cost, next);
        break;
      default:
        next = sweepQuickly<1, -1>(cell, from.cost, next);
    }
  }
  return next;
}

std::vector<Cell> withBends(const std::vector<Cell>& nodes, bool hasDiagonals) {
  std::vector<Cell> stops;
  stops.reserve(2 * nodes.size());
  for (const Cell node : nodes) {
    if (!stops.empty()) {
      const Cell offset = node - stops.back();
      const int diagonal = std::min(std::abs(offset.x), std::abs(offset.y));
      const Cell sign = signOf(offset);
      const Cell lead = hasDiagonals ? Cell{sign.x * diagonal, sign.y * diagonal} : Cell{offset.x, 0};
      if (lead != Cell{} && lead != offset) stops.push_back(stops.back() + lead);
    }
    stops.push_back(node);
  }
  return stops;
}

}  // namespace headoff
