#pragma once

#include <array>
#include <bit>

#include "search/best_first.hpp"
#include "search/cost_model.hpp"
#include "search/grid_metric.hpp"

namespace headoff {

// Steps to neighbouring cells, read from bits and tables. It gives the same steps and costs as TileSteps
// wherever suits() holds, several times faster.
class PlainSteps {
 public:
  static bool suits(const CostModel& costModel, const SearchOptions& options);
  // With `isObserved`, even the steps that cannot help are offered.
  void configure(const CostModel& costModel, const GridGoal& goal, bool countsSteps, bool isObserved);

  [[gnu::always_inline]] double estimate(NodeId node) const { return goal_.estimate(node); }
  bool isGoal(NodeId node) const { return node == goal_.node(); }

  [[gnu::always_inline]] void expand(Expansion from, auto reach) const {
    const Cell cell = goal_.index().cellOf(from.node);
    const bool prunes = skipsCovered_ && from.parent != noNode;
    const int arrival = prunes ? placeInBlock(cell - goal_.index().cellOf(from.parent)) : noArrival;
    unsigned moves = (*moves_)[arrival][terrain_->rows().around(cell)];
    const char* symbols = terrain_->grid().symbols().data();
    const Rates& here = rates_[symbols[from.node]];
    for (; moves != 0; moves &= moves - 1) {
      const int move = std::countr_zero(moves);
      const NodeId next = from.node + offsets_[move];
      reach(next, from.cost + (here.leaving[move >> 2] + rates_[symbols[next]].entering[move >> 2]));
    }
  }

 private:
  // A tile's share of a straight step, and of a diagonal one.
  struct Rates {
    std::array<double, 2> leaving;
    std::array<double, 2> entering;
  };

  const Terrain* terrain_ = nullptr;
  const MoveTable* moves_ = nullptr;
  GridGoal goal_;
  bool skipsCovered_ = false;
  std::array<int, 8> offsets_{};
  std::array<Rates, 128> rates_{};
};

// Steps as Mobility states them, on any map. It also does Theta* and the classic mistakes.
struct TileSteps {
  const CostModel* costModel = nullptr;
  const NodeTable* nodes = nullptr;
  GridGoal goal;
  Algorithm algorithm = Algorithm::astar;
  Mistake mistake = Mistake::none;
  const OwnHeuristic* ownHeuristic = nullptr;

  double estimate(NodeId node) const {
    return ownHeuristic ? checkedGuess((*ownHeuristic)(goal.index().cellOf(node), goal.cell()))
                        : goal.estimate(node);
  }
  bool isGoal(NodeId node) const { return node == goal.node(); }
  bool overwrites() const { return mistake == Mistake::overwrite; }

  void expand(Expansion from, auto reach) const {
    for (int move = 0; move < costModel->terrain().grid().rules().moves; ++move) {
      const Expansion next = successor(from, move);
      if (next.cost < infinity) reach(next.node, next.cost, next.parent);
    }
  }
  Expansion successor(Expansion from, int move) const;
};

}  // namespace headoff
