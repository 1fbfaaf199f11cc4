#include "search/diffusion.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace headoff {
namespace {

constexpr double shareOfEachNeighbour = 0.99 / 4;
// Smaller numbers are close to those that processors handle slowly.
constexpr double faintestScent = 1e-300;
// Marks a cell whose exits are still to be found, which is done only when the scent gets there.
constexpr std::uint8_t exitsUnknown = 0xff;
// A sweep reads one cell beyond its area, and one more when its width is odd.
constexpr int sweepMargin = 2;

// Two cells at once: SSE2, NEON or WebAssembly SIMD. Each lane rounds exactly as a plain double does.
using ScentPair [[gnu::vector_size(16)]] = double;
using PairMask [[gnu::vector_size(16)]] = std::int32_t;

[[gnu::always_inline]] inline ScentPair loadPair(const double* cells) {
  ScentPair pair;
  std::memcpy(&pair, cells, sizeof pair);
  return pair;
}

[[gnu::always_inline]] inline ScentPair keptWhere(PairMask mask, ScentPair pair) {
  return __builtin_bit_cast(ScentPair, mask & __builtin_bit_cast(PairMask, pair));
}

// Every lane of `ways` holds the first cell's exits in its low byte, and the second's in the next.
[[gnu::always_inline]] inline PairMask hasExit(PairMask ways, int move) {
  const PairMask bit = PairMask{1, 1, 256, 256} << move;
  return (ways & bit) == bit;
}

// The old values round a row. `here` may be read one cell to each side.
struct OldRows {
  const double* above;
  const double* here;
  const double* below;
};

// `count` is even. True when a cell without scent has got some.
bool mixRow(OldRows old, const std::uint8_t* exits, double* mixed, int count) {
  PairMask isNew{};
  for (int x = 0; x < count; x += 2) {
    const PairMask ways = PairMask{} + (exits[x] | exits[x + 1] << 8);
    ScentPair sum = keptWhere(hasExit(ways, 0), loadPair(old.here + x + 1));
    sum += keptWhere(hasExit(ways, 1), loadPair(old.below + x));
    sum += keptWhere(hasExit(ways, 2), loadPair(old.here + x - 1));
    sum += keptWhere(hasExit(ways, 3), loadPair(old.above + x));
    sum *= shareOfEachNeighbour;
    const auto isStrongEnough = __builtin_bit_cast(PairMask, sum >= faintestScent);
    isNew |= isStrongEnough & __builtin_bit_cast(PairMask, loadPair(old.here + x) == 0);
    sum = keptWhere(isStrongEnough, sum);
    std::memcpy(mixed + x, &sum, sizeof sum);
  }
  return (isNew[0] | isNew[2]) != 0;
}

std::uint8_t straightExitsOf(const Mobility& mobility, Cell cell) {
  std::uint8_t exits = 0;
  if (!mobility.canStand(cell)) return exits;
  for (int move = 0; move < 4; ++move) {
    if (mobility.canStep(cell, cell + moveOffsets[move])) exits |= 1 << move;
  }
  return exits;
}

}  // namespace

Diffusion::Area Diffusion::Area::within(const Area& other) const {
  return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
          {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
}

void Diffusion::Area::include(Cell cell) {
  first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
  last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
}

Diffusion::Diffusion(const Mobility& mobility, Cell goal)
    : map_{{0, 0}, {mobility.grid().width() - 1, mobility.grid().height() - 1}},
      goal_(goal),
      stamp_(mobility.grid().stamp()),
      scented_{goal, goal} {
  hold(areaToHold(scented_));
  scent_[indexOf(goal)] = mobility.canStand(goal) ? 1 : 0;
}

void Diffusion::moveGoal(Cell goal) {
  goal_ = goal;
  scented_.include(goal);
}

// With room to spare, so that a spreading scent is seldom copied.
Diffusion::Area Diffusion::areaToHold(const Area& swept) const {
  const int spare = std::max(swept.width(), swept.last.y - swept.first.y) / 8;
  return swept.grown(sweepMargin + spare).within(map_.grown(sweepMargin));
}

std::size_t Diffusion::bytesAfter(int sweeps) const {
  return areaToHold(scented_.grown(sweeps).within(map_)).cells() * (sizeof(double) + 1);
}

void Diffusion::hold(const Area& area) {
  const Area before = std::exchange(held_, area);
  const std::vector<double> scent = std::exchange(scent_, std::vector<double>(area.cells()));
  const std::vector<std::uint8_t> exits = std::exchange(exits_, std::vector(area.cells(), exitsUnknown));
  for (int y = before.first.y; y <= before.last.y; ++y) {
    const int from = (y - before.first.y) * before.width();
    const int to = indexOf({before.first.x, y});
    std::copy_n(&scent[from], before.width(), &scent_[to]);
    std::copy_n(&exits[from], before.width(), &exits_[to]);
  }
}

void Diffusion::forgetEditedExits(const Mobility& mobility) {
  const std::optional<std::vector<Cell>> edits = mobility.grid().editsSince(stamp_);
  stamp_ = mobility.grid().stamp();
  if (!edits) {
    std::ranges::fill(exits_, exitsUnknown);
    return;
  }
  for (const Cell edit : *edits) {
    const Area near = Area{edit, edit}.grown(mobility.size()).within(held_);
    for (int y = near.first.y; y <= near.last.y; ++y) {
      for (int x = near.first.x; x <= near.last.x; ++x) exits_[indexOf({x, y})] = exitsUnknown;
    }
  }
}

void Diffusion::beginSweep(const Mobility& mobility) {
  const Area before = std::exchange(swept_, scented_.grown(1).within(map_));
  knowsAllExits_ = stamp_ == mobility.grid().stamp() && before.cells() == swept_.cells();
  const Area read = swept_.grown(sweepMargin);
  if (!held_.contains(read.first) || !held_.contains(read.last)) hold(areaToHold(swept_));
  forgetEditedExits(mobility);
  oldRow_.assign(read.width(), 0);
  oldRowAbove_ = oldRow_;
  spreading_ = false;
}

void Diffusion::findExits(const Mobility& mobility, Cell first, int count) {
  std::uint8_t* const exits = &exits_[indexOf(first)];
  if (knowsAllExits_ || std::memchr(exits, exitsUnknown, count) == nullptr) return;
  for (int x = 0; x < count; ++x) {
    if (exits[x] == exitsUnknown) exits[x] = straightExitsOf(mobility, first + Cell{x, 0});
  }
}

void Diffusion::sweepRow(const Mobility& mobility, int y) {
  const Cell first{swept_.first.x, y};
  const Cell last{swept_.last.x, y};
  const int count = swept_.width() + swept_.width() % 2;
  double* const row = &scent_[indexOf(first)];
  findExits(mobility, first, count);
  oldRow_.swap(oldRowAbove_);
  std::copy_n(row - 1, count + 2, oldRow_.begin());
  const OldRows old{&oldRowAbove_[1], &oldRow_[1], row + held_.width()};
  bool hasSpread = mixRow(old, &exits_[indexOf(first)], row, count);
  if (y == goal_.y && mobility.canStand(goal_)) {
    hasSpread = hasSpread || old.here[goal_.x - first.x] == 0;
    scent_[indexOf(goal_)] = 1;
  }
  if (!hasSpread) return;
  spreading_ = true;
  scented_.include({scented_.first.x, y});
  if (scent(first) > 0) scented_.include(first);
  if (scent(last) > 0) scented_.include(last);
}

bool Diffusion::advanceSweep(const Mobility& mobility, std::int64_t& cells) {
  if (rowsSwept_ == 0) beginSweep(mobility);
  do {
    const int y = swept_.first.y + rowsSwept_++;
    sweepRow(mobility, y);
    cells -= swept_.width();
    if (y == swept_.last.y) rowsSwept_ = 0;
  } while (rowsSwept_ != 0 && cells > 0);
  return rowsSwept_ == 0;
}

std::int64_t Diffusion::sweep(const Mobility& mobility) {
  std::int64_t cells = INT64_MAX;
  advanceSweep(mobility, cells);
  return INT64_MAX - cells;
}

Cell Diffusion::uphillFrom(const Mobility& mobility, Cell cell) const {
  Cell best = cell;
  mobility.forEachStep(cell, [&](Cell next, double /*cost*/) {
    if (scent(next) > scent(best)) best = next;
  });
  return best;
}

}  // namespace headoff
