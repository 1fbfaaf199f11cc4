#pragma once

#include <catch2/catch_test_macros.hpp>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "base/request.hpp"
#include "pursuit/chase_state.hpp"
#include "space/timed_walk.hpp"

// Grids and chases for the tests that build no scene.
namespace headoff::test {

// Rows are separated by '/'.
inline Grid gridOf(std::string rows) {
  const int height = static_cast<int>(std::erase(rows, '/')) + 1;
  return {static_cast<int>(rows.size()) / height, height, rows};
}

inline Grid openGrid(int width, int height) {
  return {width, height, std::string(static_cast<std::size_t>(width) * height, '.')};
}

inline Grid randomGrid(Random& random, int side, const std::string& palette, MoveRules rules = {}) {
  std::string symbols;
  for (int cell = 0; cell < side * side; ++cell)
    symbols += palette[random.below(static_cast<int>(palette.size()))];
  return {side, side, symbols, rules};
}

inline Cell anyFloor(Random& random, const Grid& grid) {
  while (true) {
    const Cell cell = grid.cellAt(random.below(grid.width() * grid.height()));
    if (Mobility(grid).canStand(cell)) return cell;
  }
}

// Bellman-Ford, by cell index.
inline std::vector<double> walkingCosts(const Grid& grid, Cell from) {
  std::vector<double> costs(grid.symbols().size(), infinity);
  costs[grid.indexOf(from)] = 0;
  std::vector<Cell> queue{from};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    Mobility(grid).forEachStep(cell, [&](Cell to, double step) {
      const double cost = costs[grid.indexOf(cell)] + step;
      if (cost > costs[grid.indexOf(to)] - 1e-10) return;
      costs[grid.indexOf(to)] = cost;
      queue.push_back(to);
    });
  }
  return costs;
}

inline PursuitAgent placed(const Grid& grid, Vec at, double speed, Vec velocity = {}) {
  return agentAt({at, 0}, velocity, Mobility(grid), speed);
}

// Along a row, at a cell a second.
inline Route alongRow(const Grid& grid, Cell from, int steps, Ending ending = Ending::vanish) {
  std::vector<Cell> cells;
  for (int step = 0; step <= steps; ++step) cells.push_back(from + Cell{step, 0});
  return Route(timeWalk({from.centre(), 0}, cells, Mobility(grid), 1), ending);
}

// Does the work in frames of that budget. Gives their number, and fails if one overspends by more than
// `slack`.
int framesFor(Resumable auto& work, Budget perFrame, Budget slack = 0) {
  for (int frames = 1;; ++frames) {
    Budget budget = perFrame;
    const bool isDone = work.advance(budget);
    if (budget < -slack) FAIL("A frame overspent by " << -budget);
    if (isDone) return frames;
  }
}

}  // namespace headoff::test
