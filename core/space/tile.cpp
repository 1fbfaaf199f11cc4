#include "space/tile.hpp"

#include <algorithm>

namespace headoff {
namespace {

Tile obstacle(Mode mode, Tile tile) {
  constexpr double standardDifficulty = 2;
  tile.defined = true;
  tile.difficulty.levels[static_cast<int>(mode)] = standardDifficulty;
  return tile;
}

Legend makeStandardLegend() {
  Legend legend{};
  legend['.'] = {.defined = true};
  legend['#'] = {.defined = true, .wall = true, .top = ceiling};
  for (int cost = 1; cost <= 9; ++cost)
    legend['0' + cost] = {.defined = true, .cost = static_cast<double>(cost)};
  legend['<'] = {.defined = true, .oneWay = {-1, 0}};
  legend['>'] = {.defined = true, .oneWay = {1, 0}};
  legend['^'] = {.defined = true, .oneWay = {0, -1}};
  legend['v'] = {.defined = true, .oneWay = {0, 1}};
  legend['_'] = obstacle(Mode::jump, {.top = 0.95});
  legend['='] = obstacle(Mode::crawl, {.bottom = 0.95, .top = ceiling});
  legend[':'] = obstacle(Mode::squeeze, {.top = ceiling, .gap = 0.4});
  legend['o'] = obstacle(Mode::fly, {.floor = -ceiling});
  return legend;
}

}  // namespace

double entryCost(const Tile& tile, const Abilities& abilities) {
  if (tile.wall) return infinity;
  if (!tile.difficulty.any()) return 0;
  double cheapest = infinity;
  for (const Mode mode : {Mode::jump, Mode::crawl, Mode::fly, Mode::squeeze}) {
    if (tile.difficulty.has(mode) && abilities.has(mode)) {
      cheapest = std::min(cheapest, std::max(0.0, tile.difficulty[mode] - abilities[mode]));
    }
  }
  return cheapest;
}

const Legend& standardLegend() {
  static const Legend legend = makeStandardLegend();
  return legend;
}

}  // namespace headoff
