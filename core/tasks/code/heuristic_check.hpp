#pragma once

#include <vector>

#include "base/request.hpp"
#include "space/mobility.hpp"

namespace headoff {

// A heuristic's guesses beside the true costs to the goal. Cells with no way there are not judged.
struct HeuristicCheck {
  int cells = 0;
  std::vector<Cell> overestimated;
  std::vector<Cell> inconsistent;  // a step from each lowers the guess by more than it costs
  // Where the guess is furthest above the truth.
  Cell worst;
  double worstGuess = 0;
  double worstTruth = 0;
  // The step over which it falls furthest beyond the step's cost.
  Cell steepestFrom;
  Cell steepestTo;
  double steepestFall = 0;
  double steepestCost = 0;
};

// `guesses` has one for each cell, by index.
Request<HeuristicCheck> checkHeuristic(Mobility mobility, Cell goal, const std::vector<double>& guesses);

}  // namespace headoff
