#include "tasks/code/heuristic_check.hpp"

#include "tasks/code/cost_flood.hpp"

namespace headoff {
namespace {

// A formula and a sum of steps round differently.
bool isAbove(double value, double bound) { return value > bound + 1e-9 * (1 + bound); }

void judgeCell(const Mobility& mobility, Cell cell, double truth, const std::vector<double>& guesses,
               HeuristicCheck& check) {
  const double guess = guesses[mobility.grid().indexOf(cell)];
  ++check.cells;
  if (isAbove(guess, truth)) {
    check.overestimated.push_back(cell);
    if (guess - truth > check.worstGuess - check.worstTruth) {
      check.worst = cell;
      check.worstGuess = guess;
      check.worstTruth = truth;
    }
  }
  bool isInconsistent = false;
  mobility.forEachStep(cell, [&](Cell next, double cost) {
    const double there = guesses[mobility.grid().indexOf(next)];
    if (!isAbove(guess, there + cost)) return;
    isInconsistent = true;
    if (guess - there - cost <= check.steepestFall - check.steepestCost) return;
    check.steepestFrom = cell;
    check.steepestTo = next;
    check.steepestFall = guess - there;
    check.steepestCost = cost;
  });
  if (isInconsistent) check.inconsistent.push_back(cell);
}

}  // namespace

Request<HeuristicCheck> checkHeuristic(Mobility mobility, Cell goal, const std::vector<double>& guesses) {
  CostFlood truths(mobility, goal, CostFlood::Way::inwards);
  co_await truths;
  HeuristicCheck check;
  const Grid& grid = mobility.grid();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const double truth = truths.costAt({x, y});
      if (truth < infinity) judgeCell(mobility, {x, y}, truth, guesses, check);
    }
    co_await Spend{grid.width()};
  }
  co_return check;
}

}  // namespace headoff
