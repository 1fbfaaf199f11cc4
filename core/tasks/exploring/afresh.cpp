#include "tasks/exploring/afresh.hpp"

#include "search/best_first.hpp"

namespace headoff {
namespace {

struct KnownSteps {
  const DStarLite& planner;
  bool isFromGoal;

  const Grid& grid() const { return planner.map().grid(); }
  Cell origin() const { return isFromGoal ? planner.goal() : planner.start(); }
  Cell farEnd() const { return isFromGoal ? planner.start() : planner.goal(); }
  double estimate(NodeId node) const { return planner.estimate(grid().cellAt(node), farEnd()); }
  bool isGoal(NodeId node) const { return node == grid().indexOf(farEnd()); }

  void expand(Expansion from, auto reach) const {
    const Cell cell = grid().cellAt(from.node);
    for (int move = 0; move < grid().rules().moves; ++move) {
      const Cell next = cell + moveOffsets[move];
      const double step =
          isFromGoal ? planner.map().stepCost(next, cell) : planner.map().stepCost(cell, next);
      if (step < infinity) reach(grid().indexOf(next), from.cost + step);
    }
  }
};

Request<std::int64_t> countExpansions(BestFirst& search, KnownSteps steps) {
  search.reset({.reopens = false});
  search.addStart(steps, steps.grid().indexOf(steps.origin()));
  co_await inInstalments(
      [&](Budget& budget) { return search.advance(steps, budget) != SearchState::searching; });
  co_return search.expanded();
}

}  // namespace

Request<FreshSearches> searchAfresh(const DStarLite& planner) {
  const KnownSteps fromWalker{planner, false};
  const KnownSteps fromGoal{planner, true};
  BestFirst search;
  FreshSearches fresh;
  fresh.work.fromWalker = co_await countExpansions(search, fromWalker);
  fresh.work.fromGoal = co_await countExpansions(search, fromGoal);
  for (const NodeId node : search.nodes().reached()) {
    if (search.nodes().isClosed(node)) fresh.expandedFromGoal.push_back(fromGoal.grid().cellAt(node));
  }
  co_return fresh;
}

}  // namespace headoff
