#pragma once

#include <algorithm>
#include <deque>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "scene/json.hpp"
#include "scene/tile_format.hpp"
#include "search/path_finder.hpp"

namespace headoff::test {

// Rows are separated by '/'. S and G are floor, r is a road, x is dangerous, and u and U are raised.
inline Grid drawn(std::string rows, MoveRules rules = {}) {
  static const Legend legend = readLegend(
      parseJson(R"({"S": {}, "G": {}, "r": {"cost": 0.25}, "x": {"danger": 0.5}, "u": {"floor": 0.25},
                    "U": {"floor": 1.2}})"),
      "legend");
  const int height = static_cast<int>(std::erase(rows, '/')) + 1;
  return {static_cast<int>(rows.size()) / height, height, rows, rules, legend};
}

inline Cell cellWith(const Grid& grid, char symbol) {
  return grid.cellAt(static_cast<int>(grid.symbols().find(symbol)));
}

inline const std::vector<MoveRules> allRules{
    {8, Corners::never}, {8, Corners::one}, {8, Corners::always}, {4, Corners::never}, {4, Corners::always}};

inline Cell anyCell(Random& random, const Grid& grid) {
  return grid.cellAt(random.below(grid.width() * grid.height()));
}

// Mostly the first tile of the palette, with walls and the other tiles scattered over it.
inline Grid scattered(Random& random, int width, int height, const std::string& palette, MoveRules rules) {
  const double walls = random.fraction() * random.fraction() * 0.6;
  std::string rows;
  for (int cell = 0; cell < width * height; ++cell) {
    if (cell > 0 && cell % width == 0) rows += '/';
    const int tile = random.chance(0.3) ? random.below(static_cast<int>(palette.size())) : 0;
    rows += random.chance(walls) ? '#' : palette[tile];
  }
  return drawn(rows, rules);
}

// Bellman-Ford over Mobility: no open list, bits or heuristics. Danger counts for a one-cell unit.
inline std::vector<double> plainCosts(const Mobility& mobility, Cell from, double caution = 0) {
  const Grid& grid = mobility.grid();
  std::vector<double> costs(grid.symbols().size(), infinity);
  if (!mobility.canStand(from)) return costs;
  costs[grid.indexOf(from)] = 0;
  for (std::deque<Cell> queue{from}; !queue.empty(); queue.pop_front()) {
    const Cell cell = queue.front();
    mobility.forEachStep(cell, [&](Cell next, double step) {
      const double cost = costs[grid.indexOf(cell)] + step + caution * grid.tile(next).danger;
      if (cost > costs[grid.indexOf(next)] - 1e-10) return;
      costs[grid.indexOf(next)] = cost;
      queue.push_back(next);
    });
  }
  return costs;
}

// Infinity when a step is not a legal one.
inline double walkedCost(const Mobility& mobility, const std::vector<Cell>& cells) {
  double cost = 0;
  for (std::size_t step = 1; step < cells.size(); ++step) {
    if (std::count(moveOffsets.begin(), moveOffsets.end(), cells[step] - cells[step - 1]) == 0)
      return infinity;
    cost += mobility.stepCost(cells[step - 1], cells[step]);
  }
  return cost;
}

inline bool same(double a, double b, double tolerance = 1e-7) {
  return a == b || std::abs(a - b) <= tolerance;
}

}  // namespace headoff::test
