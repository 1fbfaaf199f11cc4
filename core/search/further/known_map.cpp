#include "search/further/known_map.hpp"

#include <algorithm>

#include "search/grid_metric.hpp"

namespace headoff {
namespace {

Legend withOwnSymbols(Legend legend) {
  legend[KnownMap::unseen] = {.defined = true};
  legend[KnownMap::held] = {.defined = true, .wall = true};
  return legend;
}

}  // namespace

KnownMap::KnownMap(const Grid& real, std::string symbols, const SearchOptions& unit)
    : grid_(real.width(), real.height(), std::move(symbols), real.rules(), withOwnSymbols(real.legend())),
      abilities_(unit.abilities),
      size_(unit.size),
      caution_(unit.caution),
      mayHaveLedges_(std::ranges::any_of(
          grid_.legend(), [](const Tile& tile) { return tile.isOpen() && tile.floor != 0; })) {}

KnownMap KnownMap::whole(const Grid& real, const SearchOptions& unit) {
  return {real, std::string(real.symbols()), unit};
}

KnownMap KnownMap::blank(const Grid& real, const SearchOptions& unit) {
  return {real, std::string(real.symbols().size(), unseen), unit};
}

bool KnownMap::learn(Cell cell, char symbol) {
  if (grid_.symbol(cell) == symbol) return false;
  const bool looksDifferent = grid_.tile(cell) != grid_.legend()[symbol];
  grid_.set(cell, symbol);
  return looksDifferent || mayHaveLedges_;
}

bool KnownMap::covers(Cell place, char symbol) const {
  for (int y = 0; y < size_; ++y) {
    for (int x = 0; x < size_; ++x) {
      if (grid_.symbol(place + Cell{x, y}) == symbol) return true;
    }
  }
  return false;
}

double KnownMap::dangerAt(Cell place) const {
  double danger = 0;
  for (int y = 0; y < size_; ++y) {
    for (int x = 0; x < size_; ++x) danger = std::max(danger, grid_.tile(place + Cell{x, y}).danger);
  }
  return danger;
}

double KnownMap::stepCost(Cell from, Cell to) const {
  const Mobility walker(grid_, abilities_, size_);
  if (!walker.canStand(from) || !walker.canStand(to)) return infinity;
  if (grid_.count(held) > 0 && (covers({from.x, to.y}, held) || covers({to.x, from.y}, held)))
    return infinity;
  double cost = walker.stepCost(from, to);
  if (cost == infinity && mayHaveLedges_ && (covers(from, unseen) || covers(to, unseen))) {
    // Heights are nothing to one who flies.
    Abilities flying = abilities_;
    flying.levels[static_cast<int>(Mode::fly)] = std::max(0.0, abilities_[Mode::fly]);
    cost = Mobility(grid_, flying, size_).stepCost(from, to);
  }
  return cost < infinity ? snapped(cost) + snapped(caution_ * dangerAt(to)) : infinity;
}

}  // namespace headoff
