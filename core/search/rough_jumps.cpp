#include "search/rough_jumps.hpp"

namespace headoff {
namespace {

// Sums of costs are exact below this. Beyond it a tie cannot be told, so no move is dropped.
constexpr double exactCosts = 0x1p20;

constexpr unsigned blockBitOf(Cell offset) { return 1U << placeInBlock(offset); }

// The cells around a sweep's own that must be free for a parallel sweep to keep up with it on that side.
constexpr unsigned laneBeside(Cell ahead, Cell side) {
  const unsigned lane = blockBitOf(side) | blockBitOf({side.x - ahead.x, side.y - ahead.y});
  return ahead.y == 0 ? lane : lane | blockBitOf({2 * side.x - ahead.x, 2 * side.y - ahead.y});
}

}  // namespace

void RoughJumps::configure(const Terrain& terrain, const GridGoal& goal, const BestFirst& loop) {
  const Grid& grid = terrain.grid();
  aim(terrain, goal, loop.observer());
  borders_ = &terrain.borders();
  nodes_ = &loop.nodes();
  for (int move = 0; move < 8; ++move) offsets_[move] = grid.indexOf(moveOffsets[move]);
  for (int symbol = 0; symbol < 128; ++symbol) {
    if (grid.count(static_cast<char>(symbol)) == 0) continue;
    const double cost = grid.legend()[symbol].cost;
    shares_[symbol] = {snapped(cost) / 2, snapped(cost * sqrt2) / 2};
  }
}

[[gnu::always_inline]] inline RoughJumps::Share RoughJumps::shareOf(NodeId node) const {
  if (!ownCosts_) [[likely]]
    return shares_[symbols_[node]];
  const double cost = ownCosts_[node];
  return {snapped(cost) / 2, snapped(cost * sqrt2) / 2};
}

// Sets each move beside the ways round the ring of neighbours, from the parent and from whichever of them the
// search has reached. In moveOffsets, corner 4 + i lies between sides i and i + 1.
RoughJumps::Choice RoughJumps::chooseOnBorder(Expansion from, unsigned block, Cell arrival) const {
  std::array<Share, 8> shares;
  std::array<double, 8> known;
  std::array<double, 8> offered;
  const Share own = shareOf(from.node);
#pragma GCC unroll 8
  for (int move = 0; move < 8; ++move) {
    const bool isFree = (block & blockBitOf(moveOffsets[move])) != 0;
    shares[move] = isFree ? shareOf(from.node + offsets_[move]) : Share{infinity, infinity};
    known[move] = isFree ? nodes_->cost(from.node + offsets_[move]) : infinity;
    offered[move] = move < 4 ? own.straight + shares[move].straight : own.diagonal + shares[move].diagonal;
  }
  if (arrival != Cell{}) {
    const int back = moveTowards(Cell{} - arrival);
    known[back] = std::min(known[back], from.cost - offered[back]);
  }
  const auto straightTo = [&](int to, int by) {
    return known[by] + (shares[by].straight + shares[to].straight);
  };
  const auto diagonalTo = [&](int to, int by, int corner) {
    const bool isLegal = cutsCorners_ || shares[corner].straight < infinity;
    return isLegal ? known[by] + (shares[by].diagonal + shares[to].diagonal) : infinity;
  };
  const auto cornerBySides = [&](int side) {
    return std::min(straightTo(4 + side, side), straightTo(4 + side, (side + 1) & 3));
  };

  Choice choice{(*moves_)[noArrival][block], 0};
  unsigned dropped = 0;
  const auto weigh = [&](int move, double other, bool winsTies) {
    const double cost = std::min(from.cost + offered[move], exactCosts);
    choice.beaten |= static_cast<unsigned>(other < cost) << move;
    dropped |= static_cast<unsigned>(winsTies & (other == cost) & (cost < exactCosts)) << move;
  };
  if (!hasDiagonals_) {
    for (int side = 0; side < 4; ++side) known[4 + side] = cornerBySides(side);
  }
#pragma GCC unroll 4
  for (int side = 0; side < 4; ++side) {
    const int before = (side + 3) & 3;
    double other = std::min(known[side], std::min(straightTo(side, 4 + side), straightTo(side, 4 + before)));
    if (hasDiagonals_) {
      other = std::min(other, diagonalTo(side, (side + 1) & 3, 4 + side));
      known[side] = other = std::min(other, diagonalTo(side, before, 4 + before));
    }
    weigh(side, other, !hasDiagonals_ && side % 2 == 0);
  }
#pragma GCC unroll 4
  for (int side = 0; side < 4; ++side) weigh(4 + side, std::min(known[4 + side], cornerBySides(side)), true);
  choice.moves &= ~(dropped | choice.beaten);
  return choice;
}

template <int Dx, int Dy>
[[gnu::always_inline]] inline Jump* RoughJumps::scanToBorder(Cell from, double cost, Jump* next) const {
  return scan<Dx, Dy, true>(from, cost, next, (Dy == 0 ? borders_->rows() : borders_->columns()).view());
}

// Where the cell beside its start has a cheaper way, so has each cell beside the sweep, until a wall comes
// between. It does not scan to that side meanwhile, so most sweeps from a border are single rays.
template <int Dx, int Dy>
Jump* RoughJumps::sweep(Cell from, double cost, unsigned beaten, Jump* next) const {
  constexpr Cell ahead{Dx, Dy};
  constexpr Cell first = Dy == 0 ? Cell{0, 1} : Cell{Dx, 0};
  constexpr Cell second = Dy == 0 ? Cell{0, -1} : Cell{0, Dy};
  constexpr unsigned onward = bitOf(ahead);
  constexpr unsigned firstBit = bitOf(first);
  constexpr unsigned secondBit = bitOf(second);
  constexpr unsigned firstLane = laneBeside(ahead, first);
  constexpr unsigned secondLane = laneBeside(ahead, second);
  bool scansFirst = (beaten & firstBit) == 0;
  bool scansSecond = (beaten & secondBit) == 0;
  Cell cell = from;
  bool stops = false;
  for (int scanned = 1;;) {
    cell = cell + ahead;
    cost += leadingCost_;
    const unsigned block = terrain_->rows().around(cell);
    const unsigned moves = (*moves_)[placeInBlock(ahead)][block];
    const bool isForced = (moves & ~(onward | firstBit | secondBit)) != 0;
    stops = isForced || borders_->rows()[cell] || cell == goal_.cell() || scanned == longestSweep;
    if (stops) break;
    scansFirst |= (block & firstLane) != firstLane;
    scansSecond |= (block & secondLane) != secondLane;
    if (scansFirst) next = scanToBorder<first.x, first.y>(cell, cost, next);
    if (scansSecond) next = scanToBorder<second.x, second.y>(cell, cost, next);
    scanned += static_cast<int>(scansFirst || scansSecond);
    if ((moves & onward) == 0) break;
  }
  if (stops) *next++ = {goal_.index().nodeOf(cell), cost};
  if (observer_) observer_->onScan(goal_.index().nodeOf(from), goal_.index().nodeOf(cell), stops);
  return next;
}

[[gnu::always_inline]] inline Jump* RoughJumps::jump(int move, Cell from, double cost, unsigned beaten,
                                                     Jump* next) const {
  switch (move) {
    case 0:
      return hasDiagonals_ ? scanToBorder<1, 0>(from, cost, next) : sweep<1, 0>(from, cost, beaten, next);
    case 1:
      return scanToBorder<0, 1>(from, cost, next);
    case 2:
      return hasDiagonals_ ? scanToBorder<-1, 0>(from, cost, next) : sweep<-1, 0>(from, cost, beaten, next);
    case 3:
      return scanToBorder<0, -1>(from, cost, next);
    case 4:
      return sweep<1, 1>(from, cost, beaten, next);
    case 5:
      return sweep<-1, 1>(from, cost, beaten, next);
    case 6:
      return sweep<-1, -1>(from, cost, beaten, next);
    default:
      return sweep<1, -1>(from, cost, beaten, next);
  }
}

const Jump* RoughJumps::findJumps(Expansion from) {
  // A grid's cells move when it is edited or assigned, even if it ends as it was.
  const Grid& grid = terrain_->grid();
  symbols_ = grid.symbols().data();
  ownCosts_ = grid.ownCosts() ? grid.ownCosts()->cells.data() : nullptr;

  const Cell cell = goal_.index().cellOf(from.node);
  const Cell arrival = arrivalAt(from, goal_.index(), hasDiagonals_);
  const unsigned block = terrain_->rows().around(cell);
  const Share own = shareOf(from.node);
  straightCost_ = 2 * own.straight;
  leadingCost_ = hasDiagonals_ ? 2 * own.diagonal : straightCost_;

  Choice choice{(*moves_)[placeInBlock(arrival)][block], 0};
  unsigned singleSteps = 0;
  if (from.cost >= exactCosts) {
    singleSteps = choice.moves = (*moves_)[noArrival][block];
  } else if (borders_->rows()[cell]) {
    choice = chooseOnBorder(from, block, arrival);
    const unsigned borders = borders_->rows().around(cell);
#pragma GCC unroll 8
    for (int move = 0; move < 8; ++move)
      singleSteps |= (borders >> placeInBlock(moveOffsets[move]) & 1) << move;
  }

  Jump* next = jumps_.data();
  for (unsigned moves = choice.moves & singleSteps; moves != 0; moves &= moves - 1) {
    const int move = std::countr_zero(moves);
    const NodeId node = from.node + offsets_[move];
    const Share other = shareOf(node);
    *next++ = {node, from.cost + (move < 4 ? own.straight + other.straight : own.diagonal + other.diagonal)};
  }
  for (unsigned moves = choice.moves & ~singleSteps; moves != 0; moves &= moves - 1) {
    next = jump(std::countr_zero(moves), cell, from.cost, choice.beaten, next);
  }
  return next;
}

}  // namespace headoff
