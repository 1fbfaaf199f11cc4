#include "search/jump_points.hpp"

#include <bit>

namespace headoff {
namespace {

struct ScanEnd {
  int steps;
  bool isJumpPoint;
};

// Scans a row of bits from `position`, rightwards or leftwards, to the first forced turn or the last free
// cell. A turn is forced where a wall alongside ends: level with the first free cell beyond it or, when
// corners may be cut, level with its last cell.
template <bool Rightwards>
ScanEnd scanBits(const BitGrid& bits, int position, bool cutsCorners) {
  const auto window = [&](int at) { return Rightwards ? bits.from(at) : bits.upTo(at); };
  const auto onwards = [](std::uint64_t cells) { return Rightwards ? cells << 1 : cells >> 1; };
  const auto first = [](std::uint64_t cells) {
    return Rightwards ? std::countr_zero(cells) : std::countl_zero(cells);
  };
  const int early = cutsCorners ? 1 : 0;
  // A turn level with the scan's own start has been dealt with already.
  std::uint64_t wanted = cutsCorners ? onwards(onwards(~0ULL)) : onwards(~0ULL);
  for (int passed = 0;; passed += BitGrid::windowCells, wanted = onwards(~0ULL)) {
    const int at = Rightwards ? position + passed : position - passed;
    const std::uint64_t above = window(at - bits.pitch());
    const std::uint64_t below = window(at + bits.pitch());
    const int wall = first(~window(at));
    const int turn = first(((above & ~onwards(above)) | (below & ~onwards(below))) & wanted);
    if (std::min(wall, turn) > BitGrid::windowCells) continue;
    const bool turns = turn - early < wall;
    return {passed + (turns ? turn - early : wall - 1), turns};
  }
}

}  // namespace

void JumpPoints::configure(const Terrain& terrain, const GridGoal& goal, bool folds,
                           SearchObserver* observer) {
  terrain_ = &terrain;
  goal_ = goal;
  folds_ = folds;
  observer_ = observer;
  const MoveRules& rules = terrain.grid().rules();
  straightCost_ = snapped(terrain.cheapestCost());
  leadingCost_ = rules.moves == 8 ? snapped(terrain.cheapestCost() * sqrt2) : straightCost_;
  if (rules == rules_) return;
  rules_ = rules;
  cutsCorners_ = rules.moves == 8 && rules.corners != Corners::never;
  worthTaking_.resize(9);
  for (int arrival = 0; arrival < 9; ++arrival) {
    for (unsigned block = 0; block < 512; ++block) {
      worthTaking_[arrival][block] = movesWorthTaking(arrival, block) & terrain.legalMovesIn(block);
    }
  }
}

// The natural and the forced moves, legal or not.
unsigned JumpPoints::movesWorthTaking(int arrival, unsigned block) const {
  if (arrival == 8) return 0xff;
  const auto isWall = [&](Cell offset) { return (block >> (4 + 3 * offset.y + offset.x) & 1) == 0; };
  const auto bit = [](Cell offset) { return 1U << moveTowards(offset); };
  const Cell ahead = moveOffsets[arrival];
  unsigned moves = bit(ahead);
  if (arrival >= 4) {
    for (const Cell part : {Cell{ahead.x, 0}, Cell{0, ahead.y}}) {
      moves |= bit(part);
      if (cutsCorners_ && isWall(Cell{} - part)) moves |= bit(ahead - part - part);
    }
    return moves;
  }
  for (const Cell side : {Cell{ahead.y, ahead.x}, Cell{-ahead.y, -ahead.x}}) {
    if (rules_.moves == 4 && ahead.x != 0) moves |= bit(side);
    if (cutsCorners_ && isWall(side)) moves |= bit(ahead + side);
    if (!cutsCorners_ && isWall(side - ahead)) moves |= bit(side) | bit(ahead + side);
  }
  return moves;
}

int JumpPoints::arrivalMove(Cell offset) const {
  if (rules_.moves == 4) return moveTowards({offset.y == 0 ? offset.x : 0, offset.y});
  const int across = std::abs(offset.x);
  const int down = std::abs(offset.y);
  return moveTowards({across >= down ? offset.x : 0, down >= across ? offset.y : 0});
}

template <int Dx, int Dy>
bool JumpPoints::scan(Cell from, double cost) {
  const BitGrid& bits = Dy == 0 ? terrain_->rows() : terrain_->columns();
  const int position = bits.positionOf(Dy == 0 ? from : Cell{from.y, from.x});
  ScanEnd end = scanBits<(Dx + Dy > 0)>(bits, position, cutsCorners_);
  const Cell toGoal = goal_.cell() - from;
  if ((Dy == 0 ? toGoal.y : toGoal.x) == 0) {
    const int steps = toGoal.x * Dx + toGoal.y * Dy;
    if (steps > 0 && steps <= end.steps) end = {steps, true};
  }
  const Cell last{from.x + Dx * end.steps, from.y + Dy * end.steps};
  if (observer_ && end.steps > 0) {
    observer_->onScan(goal_.index().nodeOf(from), goal_.index().nodeOf(last), end.isJumpPoint);
  }
  // Written always and kept only when wanted, which spares an unpredictable branch.
  *nextJump_ = {goal_.index().nodeOf(last), cost + straightCost_ * end.steps};
  nextJump_ += end.isJumpPoint ? 1 : 0;
  return end.isJumpPoint;
}

bool JumpPoints::scanMove(Cell from, int move, double cost) {
  if ((move & 1) == 0) return move == 0 ? scan<1, 0>(from, cost) : scan<-1, 0>(from, cost);
  return move == 1 ? scan<0, 1>(from, cost) : scan<0, -1>(from, cost);
}

void JumpPoints::sweep(Cell from, int move, double cost) {
  const Cell step = moveOffsets[move];
  const int firstScan = move >= 4 ? 1 - step.x : 1;
  const int secondScan = move >= 4 ? 2 - step.y : 3;
  const unsigned natural = 1U << move | 1U << firstScan | 1U << secondScan;
  Jump* const before = nextJump_;
  Cell cell = from;
  bool stops = false;
  for (int steps = 1; !stops; ++steps) {
    cell = cell + step;
    cost += leadingCost_;
    const unsigned moves = worthTaking_[move][terrain_->rows().around(cell)];
    stops = cell == goal_.cell() || (moves & ~natural) != 0 || steps == longestSweep;
    if (stops) break;
    scanMove(cell, firstScan, cost);
    scanMove(cell, secondScan, cost);
    if (!folds_ && nextJump_ != before) {
      nextJump_ = before;
      stops = true;
    }
    if ((moves >> move & 1) == 0) break;
  }
  if (stops) add(cell, cost);
  if (observer_) observer_->onScan(goal_.index().nodeOf(from), goal_.index().nodeOf(cell), stops);
}

const JumpPoints::Jump* JumpPoints::findJumps(Expansion from) {
  nextJump_ = jumps_.data();
  const Cell cell = goal_.index().cellOf(from.node);
  const int arrival = from.parent == noNode ? 8 : arrivalMove(cell - goal_.index().cellOf(from.parent));
  const unsigned leading = rules_.moves == 8 ? 0xf0 : 0x05;
  for (unsigned moves = worthTaking_[arrival][terrain_->rows().around(cell)]; moves != 0;
       moves &= moves - 1) {
    const int move = std::countr_zero(moves);
    if ((leading >> move & 1) != 0) {
      sweep(cell, move, from.cost);
    } else {
      scanMove(cell, move, from.cost);
    }
  }
  return nextJump_;
}

std::vector<Cell> JumpPoints::withBends(const std::vector<Cell>& nodes) const {
  std::vector<Cell> stops;
  stops.reserve(2 * nodes.size());
  for (const Cell node : nodes) {
    if (!stops.empty()) {
      const Cell offset = node - stops.back();
      const int diagonal = std::min(std::abs(offset.x), std::abs(offset.y));
      const Cell sign = signOf(offset);
      const Cell lead = rules_.moves == 8 ? Cell{sign.x * diagonal, sign.y * diagonal} : Cell{offset.x, 0};
      if (lead != Cell{} && lead != offset) stops.push_back(stops.back() + lead);
    }
    stops.push_back(node);
  }
  return stops;
}

}  // namespace headoff
