#include "search/diffusion.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr double shareOfEachNeighbour = 0.99 / 4;
// Smaller numbers are close to those that processors handle slowly.
constexpr double faintestScent = 1e-300;
// Marks a cell whose exits are still to be found, which is done only when the scent gets there.
constexpr std::uint8_t exitsUnknown = 0xff;

}  // namespace

Diffusion::Diffusion(const Mobility& mobility, Cell goal)
    : width_(mobility.grid().width()),
      height_(mobility.grid().height()),
      goal_(goal),
      stamp_(mobility.grid().stamp()),
      scent_(static_cast<std::size_t>(width_ + 2) * (height_ + 2)),
      exits_(scent_.size(), exitsUnknown),
      first_(goal),
      last_(goal) {
  scent_[indexOf(goal)] = mobility.canStand(goal) ? 1 : 0;
}

std::uint8_t Diffusion::exitsOf(const Mobility& mobility, Cell cell) {
  std::uint8_t& exits = exits_[indexOf(cell)];
  if (exits != exitsUnknown) return exits;
  exits = 0;
  if (!mobility.canStand(cell)) return exits;
  for (int move = 0; move < 4; ++move) {
    if (mobility.canStep(cell, cell + moveOffsets[move])) exits |= 1 << move;
  }
  return exits;
}

std::int64_t Diffusion::sweep(const Mobility& mobility) {
  if (stamp_ != mobility.grid().stamp()) exits_.assign(exits_.size(), exitsUnknown);
  stamp_ = mobility.grid().stamp();
  const Cell first{std::max(first_.x - 1, 0), std::max(first_.y - 1, 0)};
  const Cell last{std::min(last_.x + 1, width_ - 1), std::min(last_.y + 1, height_ - 1)};
  // Cells are overwritten in place, so the old values of those above and to the left are kept here.
  std::vector<double> above(width_);
  spreading_ = false;
  for (int y = first.y; y <= last.y; ++y) {
    double left = 0;
    for (int x = first.x; x <= last.x; ++x) {
      double& here = scent_[indexOf({x, y})];
      const std::array around{scent_[indexOf({x + 1, y})], scent_[indexOf({x, y + 1})], left, above[x]};
      left = above[x] = here;
      here = mixed(mobility, {x, y}, around);
      if (here > 0 && left == 0) spreadTo({x, y});
    }
  }
  return std::int64_t{last.x - first.x + 1} * (last.y - first.y + 1);
}

double Diffusion::mixed(const Mobility& mobility, Cell cell, const std::array<double, 4>& around) {
  if (cell == goal_) return mobility.canStand(cell) ? 1 : 0;
  const int exits = exitsOf(mobility, cell);
  double sum = 0;
  for (int move = 0; move < 4; ++move) sum += (exits >> move & 1) != 0 ? around[move] : 0;
  return sum * shareOfEachNeighbour < faintestScent ? 0 : sum * shareOfEachNeighbour;
}

void Diffusion::spreadTo(Cell cell) {
  spreading_ = true;
  first_ = {std::min(first_.x, cell.x), std::min(first_.y, cell.y)};
  last_ = {std::max(last_.x, cell.x), std::max(last_.y, cell.y)};
}

double Diffusion::scent(Cell cell) const {
  return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_ ? scent_[indexOf(cell)] : 0;
}

Cell Diffusion::uphillFrom(const Mobility& mobility, Cell cell) const {
  Cell best = cell;
  mobility.forEachStep(cell, [&](Cell next, double /*cost*/) {
    if (scent(next) > scent(best)) best = next;
  });
  return best;
}

}  // namespace headoff
