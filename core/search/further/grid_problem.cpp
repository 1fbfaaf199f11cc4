#include "search/further/grid_problem.hpp"

namespace headoff {

GridProblem::GridProblem(const Terrain& terrain, Cell from, Cell to, const SearchOptions& options,
                         SearchObserver* observer)
    : options_(&options),
      observer_(observer),
      costModel_(terrain, options),
      start_(terrain, from, heuristicFor(terrain.grid().rules(), options)),
      goal_(terrain, to, heuristicFor(terrain.grid().rules(), options)),
      isEven_(terrain.isUniform() && !costModel_.hasPenalties()),
      evenCosts_{snapped(terrain.cheapestCost()), snapped(terrain.cheapestCost() * sqrt2)} {}

void GridProblem::remark(Remark remark, const NodeValues& values) const {
  if (observer_ != nullptr) observer_->onRemark(remark, values);
}

std::vector<Cell> GridProblem::cellsOf(const std::vector<NodeId>& nodes) const {
  std::vector<Cell> cells;
  cells.reserve(nodes.size());
  for (const NodeId node : nodes) cells.push_back(cellOf(node));
  return cells;
}

double GridProblem::estimate(NodeId node, Sense sense) const {
  if (sense == Sense::backwards) return start_.estimate(node);
  const OwnHeuristic* own = options().ownHeuristic;
  return own != nullptr ? checkedGuess((*own)(cellOf(node), to())) : goal_.estimate(node);
}

Ordering GridProblem::ordering() const {
  // A caller's heuristic may be exact without being consistent.
  const bool reopens = options().ownHeuristic != nullptr && options().weight <= 1;
  return {.estimateWeight = options().weight, .reopens = reopens};
}

double GridProblem::stepCost(Cell from, Cell to) const {
  if (!terrain().canStand(from) || !terrain().canStand(to)) return infinity;
  const double cost = terrain().stepCost(from, to);
  return cost < infinity ? snapped(cost) + snapped(costModel_.penalty(to)) : infinity;
}

void Finding::trace(const GridProblem& problem, const NodeTable& nodes) {
  if (!problem.options().trace) return;
  for (const NodeId node : nodes.reached()) {
    (nodes.isClosed(node) ? visited : frontier).push_back(problem.cellOf(node));
  }
}

}  // namespace headoff
