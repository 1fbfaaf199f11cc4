#pragma once

#include <vector>

#include "base/request.hpp"
#include "search/best_first.hpp"
#include "search/cost_model.hpp"
#include "search/grid_metric.hpp"

namespace headoff {

// Along the steps, away from the start; or against them, away from the goal.
enum class Sense { forwards, backwards };

// One question about a grid, as a graph that can be read in both senses. A node is a cell's index.
class GridProblem {
 public:
  // The terrain and the options must outlive it.
  GridProblem(const Terrain& terrain, Cell from, Cell to, const SearchOptions& options,
              SearchObserver* observer);

  const Terrain& terrain() const { return costModel_.terrain(); }
  const CostModel& costModel() const { return costModel_; }
  const SearchOptions& options() const { return *options_; }
  SearchObserver* observer() const { return observer_; }
  void remark(Remark remark, const NodeValues& values) const;

  Cell from() const { return start_.cell(); }
  Cell to() const { return goal_.cell(); }
  NodeId start() const { return start_.node(); }
  NodeId goal() const { return goal_.node(); }
  NodeId nodeOf(Cell cell) const { return goal_.index().nodeOf(cell); }
  Cell cellOf(NodeId node) const { return goal_.index().cellOf(node); }
  std::vector<Cell> cellsOf(const std::vector<NodeId>& nodes) const;

  // The guess at the cost to the far end, before any weight. A caller's heuristic serves only forwards.
  double estimate(NodeId node, Sense sense = Sense::forwards) const;
  // That of A*.
  Ordering ordering() const;
  // What one expansion takes off a budget.
  Budget priceOfANode() const { return 1 + options().size * options().size / 16; }

  // With the penalty for danger. Infinity unless the unit can stand on `from` and step to its neighbour.
  double stepCost(Cell from, Cell to) const;

  // Calls visit(neighbour, cost) for each step out of the node or, backwards, into it.
  template <class Visit>
  void forEachStep(NodeId node, Sense sense, Visit visit) const {
    const Cell cell = cellOf(node);
    const unsigned moves = isEven_ ? terrain().legalMoves(cell) : (1U << terrain().grid().rules().moves) - 1;
    for (int move = 0; move < 8; ++move) {
      if ((moves >> move & 1) == 0) continue;
      const Cell next = cell + moveOffsets[move];
      double cost = evenCosts_[move / 4];
      if (!isEven_) cost = sense == Sense::forwards ? stepCost(cell, next) : stepCost(next, cell);
      if (cost < infinity) visit(nodeOf(next), cost);
    }
  }

 private:
  const SearchOptions* options_;
  SearchObserver* observer_;
  CostModel costModel_;
  GridGoal start_;
  GridGoal goal_;
  bool isEven_;
  std::array<double, 2> evenCosts_;  // of a straight step and a diagonal one
};

// What a search of a GridProblem came to.
struct Finding {
  std::vector<Cell> path;  // every cell; empty without a path
  std::int64_t expanded = 0;
  bool gaveUp = false;
  std::vector<Cell> visited;  // these only with `trace`
  std::vector<Cell> frontier;
  std::vector<Cell> entrances;

  // Adds the closed nodes to `visited`, and the others to `frontier`.
  void trace(const GridProblem& problem, const NodeTable& nodes);
};

// Lets the caller act between taking a node and expanding it with expandGoal(). Every node of the space must
// be a goal. Gives noNode when none is left.
template <SearchSpace Space>
NodeId takeNext(BestFirst& loop, Space& space) {
  Budget one = 1;
  return loop.advance(space, one) == SearchState::found ? loop.goal() : noNode;
}

}  // namespace headoff
