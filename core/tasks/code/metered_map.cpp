#include "tasks/code/metered_map.hpp"

#include <algorithm>

#include "base/request.hpp"
#include "space/sight.hpp"
#include "tasks/code/cost_flood.hpp"

namespace headoff {
namespace {

// In the sandbox's steps, about what these take.
constexpr double workOfACell = 50;
constexpr double workOfATouch = 10;

// The share of the way at which a segment that touches the cell first does so.
double shareAtEntry(Vec from, Vec way, Cell cell) {
  const auto along = [](double start, double span, int centre) {
    return span == 0 ? 0 : (centre - (span > 0 ? 0.5 : -0.5) - start) / span;
  };
  return std::clamp(std::max(along(from.x, way.x, cell.x), along(from.y, way.y, cell.y)), 0.0, 1.0);
}

}  // namespace

bool MeteredMap::pays(double work) {
  work_ += work;
  return work_ <= allowance_;
}

std::vector<ScriptMap::Step> MeteredMap::neighbours(Cell cell) {
  std::vector<Step> steps;
  if (isWall(cell)) return steps;
  expanded_.push_back(cell);
  mobility_.forEachStep(cell, [&](Cell next, double cost) { steps.push_back({next, cost}); });
  return steps;
}

double MeteredMap::distance(Cell from, Cell to) {
  if (isWall(from) || isWall(to)) return infinity;
  const int cells = grid().width() * grid().height();
  if (!floods_.contains(grid().indexOf(from))) {
    if (!pays(workOfACell * cells)) return infinity;
    CostFlood flood(mobility_, from, CostFlood::Way::outwards);
    Budget budget = unlimitedBudget;
    flood.advance(budget);
    std::vector<double>& costs = floods_[grid().indexOf(from)];
    for (int index = 0; index < cells; ++index) costs.push_back(flood.costAt(grid().cellAt(index)));
  }
  return floods_[grid().indexOf(from)][grid().indexOf(to)];
}

std::optional<double> MeteredMap::cast(Vec from, Vec to) {
  if (isWall(nearestCell(from))) return 0;
  const Vec way = to - from;
  const double reach = std::min<double>(length(way), grid().width() + grid().height());
  if (!pays(workOfATouch * reach)) return 0;
  for (const Cell cell : cellsTouched(from, reach < length(way) ? from + unit(way) * reach : to)) {
    if (isWall(cell)) return shareAtEntry(from, way, cell);
  }
  return std::nullopt;
}

}  // namespace headoff
