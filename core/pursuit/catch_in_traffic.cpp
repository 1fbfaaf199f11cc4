#include <algorithm>

#include "pursuit/catch_search.hpp"
#include "traffic/safe_state_tree.hpp"

namespace headoff {
namespace {

// A node is an arrival at a cell in one of its safe intervals.
class IntervalSearch : public CatchSearch {
 public:
  IntervalSearch(const CatchProblem& problem, const TrafficView& traffic)
      : CatchSearch(problem, 16), traffic_(traffic) {}

  double safeUntil(NodeId node) const override { return stepTo_[node].to.safeUntil; }

 private:
  void begin(Waypoint start) override {
    reach({traffic_.stateAt(nearestCell(start.at), start.time), start.time});
  }

  void reach(const SafeStep& step) {
    const int place = traffic_.mobility().grid().indexOf(step.to.cell);
    const auto state = states_.reach(step, noNode, place, traffic_);
    if (!state) return;
    bestIn_.resize(states_.size(), noNode);
    if (!state->isTaken) {
      decline(bestIn_[state->node], step.to.arrival);
      return;
    }
    addNode({.cell = step.to.cell, .arrival = step.to.arrival}, bestIn_[state->node]);
    stepTo_.push_back(step);
  }

  void expandNode(NodeId node) override {
    const SafeState state = stepTo_[node].to;
    const Vec here = state.cell.centre();
    tryCatch(node, {here, here, 0, state.arrival, state.safeUntil});
    steps_.clear();
    traffic_.addSafeSteps(state, steps_);
    for (const SafeStep& step : steps_) {
      const double duration = step.to.arrival - step.departure;
      tryCatch(node, {here, step.to.cell.centre(), duration, step.departure, step.lastDeparture});
      reach(step);
    }
  }

  std::vector<Waypoint> routeTo(NodeId node) const override {
    std::vector<Waypoint> route;
    for (double departure = -infinity; node != noNode; node = parentOf(node)) {
      const SafeStep& step = stepTo_[node];
      if (departure > step.to.arrival) route.push_back({step.to.cell.centre(), departure});
      route.push_back({step.to.cell.centre(), step.to.arrival});
      departure = step.departure;
    }
    std::ranges::reverse(route);
    return route;
  }

  const TrafficView& traffic_;
  SafeStateTree states_;
  std::vector<NodeId> bestIn_;    // for each state, its earliest arrival so far
  std::vector<SafeStep> stepTo_;  // for each node
  std::vector<SafeStep> steps_;
};

}  // namespace

std::unique_ptr<CatchSearch> searchThroughTraffic(const CatchProblem& problem, const TrafficView& traffic) {
  return std::make_unique<IntervalSearch>(problem, traffic);
}

}  // namespace headoff
