#include "space/mobility.hpp"

#include <algorithm>

namespace headoff {
namespace {

bool opposes(Cell step, Cell arrow) { return step.x * arrow.x + step.y * arrow.y < 0; }

}  // namespace

bool Mobility::canStand(Cell cell) const {
  for (int y = 0; y < size_; ++y) {
    for (int x = 0; x < size_; ++x) {
      if (entryCost(grid_->tile(cell + Cell{x, y}), abilities_) == infinity) return false;
    }
  }
  return true;
}

bool Mobility::isOpen(Cell cell) const {
  for (int y = 0; y < size_; ++y) {
    for (int x = 0; x < size_; ++x) {
      if (!grid_->tile(cell + Cell{x, y}).isOpen()) return false;
    }
  }
  return true;
}

bool Mobility::canClimb(const Tile& from, const Tile& to) const {
  const double rise = to.floor - from.floor;
  if (rise == 0 || abilities_.has(Mode::fly) || !from.isOpen() || !to.isOpen()) return true;
  return rise >= -ledgeHeight && rise <= (abilities_.has(Mode::jump) ? ledgeHeight : stepUpHeight);
}

double Mobility::cellStepCost(Cell from, Cell to) const {
  const Tile& here = grid_->tile(from);
  const Tile& there = grid_->tile(to);
  const Cell step = to - from;
  if (there.wall || opposes(step, here.oneWay) || opposes(step, there.oneWay) || !canClimb(here, there)) {
    return infinity;
  }
  const double span = step.x != 0 && step.y != 0 ? sqrt2 : 1;
  const double sum = grid_->ownCosts() ? grid_->costAt(from) + grid_->costAt(to) : here.cost + there.cost;
  return span * (sum / 2) + entryCost(there, abilities_);
}

// Most steps stay on one kind of ground, whose cost is then all that matters.
[[gnu::flatten]] const Tile* Mobility::plainTileUnder(Cell from, Cell to) const {
  if (size_ != 1 || grid_->ownCosts() != nullptr || !grid_->contains(from) || !grid_->contains(to))
    return nullptr;
  const char* symbols = grid_->symbols().data();
  const auto symbolAt = [&, width = grid_->width()](int x, int y) { return symbols[y * width + x]; };
  const char symbol = symbolAt(from.x, from.y);
  if (symbolAt(to.x, to.y) != symbol || symbolAt(from.x, to.y) != symbol || symbolAt(to.x, from.y) != symbol)
    return nullptr;
  const Tile& tile = grid_->legend()[symbol];
  return tile.isOpen() && tile.oneWay.x == 0 && tile.oneWay.y == 0 ? &tile : nullptr;
}

double Mobility::stepCost(Cell from, Cell to) const {
  if (const Tile* tile = plainTileUnder(from, to)) {
    if (from.x == to.x || from.y == to.y) return tile->cost;
    return grid_->rules().moves == 8 ? sqrt2 * tile->cost : infinity;
  }
  // A big unit is as slow as the slowest ground under it.
  double cost = 0;
  for (int y = 0; y < size_ && cost < infinity; ++y) {
    for (int x = 0; x < size_; ++x) cost = std::max(cost, cellStepCost(from + Cell{x, y}, to + Cell{x, y}));
  }
  if (cost == infinity || from.x == to.x || from.y == to.y) return cost;
  const MoveRules& rules = grid_->rules();
  const int blockedSides = (isOpen({from.x, to.y}) ? 0 : 1) + (isOpen({to.x, from.y}) ? 0 : 1);
  return rules.moves == 8 && blockedSides <= static_cast<int>(rules.corners) ? cost : infinity;
}

}  // namespace headoff
