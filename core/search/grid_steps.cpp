#include "search/grid_steps.hpp"

namespace headoff {

bool PlainSteps::suits(const CostModel& costModel, const SearchOptions& options) {
  const Terrain& terrain = costModel.terrain();
  const bool isEven = terrain.isUniform() && !costModel.hasPenalties();
  if (options.ownHeuristic != nullptr || terrain.grid().ownCosts() != nullptr) return false;
  return terrain.isPlain() && !costModel.hasExposure() && (options.size == 1 || isEven) &&
         options.algorithm != Algorithm::theta && options.mistake == Mistake::none;
}

void PlainSteps::configure(const CostModel& costModel, const GridGoal& goal, bool countsSteps,
                           bool isObserved) {
  terrain_ = &costModel.terrain();
  const Grid& grid = terrain_->grid();
  moves_ = &freshMoves(grid.rules());
  goal_ = goal;
  skipsCovered_ = !isObserved && (countsSteps || (terrain_->isUniform() && !costModel.hasPenalties()));
  for (int move = 0; move < 8; ++move) offsets_[move] = grid.indexOf(moveOffsets[move]);
  for (int symbol = 0; symbol < 128; ++symbol) {
    if (grid.count(static_cast<char>(symbol)) == 0) continue;
    const Tile& tile = grid.legend()[symbol];
    const double straight = countsSteps ? 0.5 : snapped(tile.cost) / 2;
    const double diagonal = countsSteps ? 0.5 : snapped(tile.cost * sqrt2) / 2;
    const double penalty = countsSteps ? 0 : snapped(costModel.caution() * tile.danger);
    rates_[symbol] = {{straight, diagonal}, {straight + penalty, diagonal + penalty}};
  }
}

Expansion TileSteps::successor(Expansion from, int move) const {
  const Cell cell = goal.index().cellOf(from.node);
  const Cell to = cell + moveOffsets[move];
  double step = costModel->terrain().stepCost(cell, to);
  if (step == infinity) return {noNode, noNode, infinity};
  if (mistake == Mistake::cheapDiagonals && move >= 4) step /= sqrt2;
  step = algorithm == Algorithm::bfs ? 1 : snapped(step) + snapped(costModel->penalty(to));
  const Expansion stepped{goal.index().nodeOf(to), from.node, from.cost + step};
  if (algorithm != Algorithm::theta || from.parent == noNode || nodes->isClosed(stepped.node)) return stepped;

  const Cell anchor = goal.index().cellOf(from.parent);
  const double rate = costModel->terrain().grid().costAt(anchor);
  const double direct = nodes->cost(from.parent) + rate * distance(anchor.centre(), to.centre());
  // Tracing the line is the slow part, so it comes last. A tie goes to the line, which saves a waypoint.
  const bool helps = direct <= stepped.cost + 1e-9 && direct < nodes->cost(stepped.node);
  return helps && costModel->lineCost(anchor, to) < infinity ? Expansion{stepped.node, from.parent, direct}
                                                             : stepped;
}

}  // namespace headoff
