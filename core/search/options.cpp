#include "search/options.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "search/terrain.hpp"

namespace headoff {
namespace {

Inexactness overestimation(const MoveRules& rules, const SearchOptions& options) {
  const Heuristic heuristic = heuristicFor(rules, options);
  if (heuristic == Heuristic::zero) return {};
  // A heuristic comes nearest to the true cost along an axis or, for Manhattan, a diagonal.
  const bool missesDiagonals = heuristic == Heuristic::manhattan && rules.moves == 8;
  const double factor = options.weight * (missesDiagonals ? sqrt2 : 1);
  if (factor <= 1) return {};
  return {Inexactness::Cause::overestimates, factor, missesDiagonals};
}

}  // namespace

Heuristic heuristicFor(const MoveRules& rules, const SearchOptions& options) {
  if (options.mistake == Mistake::cheapDiagonals) return Heuristic::euclidean;
  if (options.mistake == Mistake::summedChebyshev) return Heuristic::manhattan;
  const bool isBlind = options.algorithm == Algorithm::bfs || options.algorithm == Algorithm::dijkstra;
  if (isBlind && options.mistake == Mistake::none) return Heuristic::zero;
  if (options.heuristic != Heuristic::automatic) return options.heuristic;
  if (options.algorithm == Algorithm::theta) return Heuristic::euclidean;
  return rules.moves == 8 ? Heuristic::octile : Heuristic::manhattan;
}

double checkedGuess(double guess) {
  // The kernel drops a node whose estimate is infinite.
  constexpr double greatestGuess = 1e100;
  if (guess >= 0) return std::min(guess, greatestGuess);
  refuse("options.heuristic", "must return a number from 0 up.");
}

Inexactness inexactnessOf(const Grid& grid, const SearchOptions& options) {
  using Cause = Inexactness::Cause;
  if (options.mistake != Mistake::none) return {Cause::mistake};
  switch (options.algorithm) {
    case Algorithm::bfs:
      if (grid.rules().moves == 8) return {Cause::countsDiagonalsAsSteps};
      return {Terrain(grid, options.abilities, 1).isUniform() ? Cause::none : Cause::countsSteps};
    case Algorithm::greedy:
      return {Cause::greedy};
    case Algorithm::theta:
      return {Cause::bendsAtCells};
    case Algorithm::hpa:
      return {Cause::keepsToEntrances};
    default:
      return overestimation(grid.rules(), options);
  }
}

}  // namespace headoff
