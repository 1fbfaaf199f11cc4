#include "tasks/pursuit/catch_search.hpp"
#include "tasks/traffic/state_tree.hpp"

namespace headoff {
namespace {

// A node is a cell in one of its safe intervals.
class IntervalSearch : public CatchSearch {
 public:
  IntervalSearch(const Traffic& traffic, const CatchProblem& problem) : CatchSearch(problem, 16) {
    const Waypoint& start = problem.start;
    reach({traffic.stateAt(nearestCell(start.at), start.time), start.time}, StateTree::none, traffic);
  }

 private:
  void reach(const SafeStep& step, int parent, const Traffic& traffic) {
    const int node = tree_.reach(step, parent, traffic.mobility().grid().indexOf(step.to.cell), traffic);
    if (node != StateTree::none) open(node, step.to.cell, step.to.arrival);
  }

  void expand(int node, const Traffic& traffic) override {
    if (tree_[node].beaten) return;
    const SafeState state = tree_[node].state;
    const Vec here = state.cell.centre();
    visit(state.cell);
    tryCatch(node, {here, here, 0, state.arrival, state.safeUntil});
    steps_.clear();
    traffic.addSafeSteps(state, steps_);
    for (const SafeStep& step : steps_) {
      const double duration = step.to.arrival - step.departure;
      tryCatch(node, {here, step.to.cell.centre(), duration, step.departure, step.lastDeparture});
      reach(step, node, traffic);
    }
  }

  std::vector<Waypoint> routeTo(int node) const override { return tree_.routeTo(node); }

  StateTree tree_;
  std::vector<SafeStep> steps_;
};

}  // namespace

std::unique_ptr<CatchSearch> searchThroughTraffic(const Traffic& traffic, const CatchProblem& problem) {
  return std::make_unique<IntervalSearch>(traffic, problem);
}

}  // namespace headoff
