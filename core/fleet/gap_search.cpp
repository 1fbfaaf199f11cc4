#include "fleet/gap_search.hpp"

#include <algorithm>

namespace headoff::fleet {
namespace {

// A state takes about as long to expand as this many plain cells.
constexpr int nodesPerState = 4;

}  // namespace

struct GapSearch::Space {
  static constexpr Ordering ordering{.costWeight = 0};
  GapSearch& search;

  // Of those that could be home equally soon, the nearest goes first.
  double estimate(NodeId node) const {
    const State& state = search.states_[node];
    return std::max(state.arrival + state.distance, search.soonest_) + state.distance * 0x1p-28;
  }
  bool isGoal(NodeId node) const {
    const State& state = search.states_[node];
    return state.distance == 0 && state.leavesBy == never;
  }
  void expand(Expansion from, auto reach) {
    const State here = search.states_[from.node];
    for (const Vertex to : search.problem_.floor().exits(here.vertex)) {
      const int distance = search.problem_.distance(search.agent_, to);
      const int latest = std::min(here.leavesBy + 1, search.latest_ - distance);
      for (int step = here.arrival + 1; step <= latest;) {
        const PathTable::Gap gap = search.gapFrom(to, step);
        if (gap.steps.first > latest) break;
        step = gap.steps.last + 1;
        const bool swaps =
            gap.steps.first > here.leavesBy && gap.before != nobody && gap.before == here.successor;
        if (swaps) continue;
        const NodeId next = search.stateFor(to, distance, gap);
        if (next != noNode) reach(next, gap.steps.first);
      }
    }
  }
};

void GapSearch::begin(int agent, Vertex from, int step, int latest, Budget mostStates) {
  for (const State& state : states_) latestAt_.edit(state.vertex) = noNode;
  states_.clear();
  kernel_.reset(Space::ordering);
  agent_ = agent;
  latest_ = latest;
  mostStates_ = mostStates;
  soonest_ = goalFreeFrom();
  outcome_ = SearchState::exhausted;
  if (soonest_ > latest) return;
  PathTable::Gap gap = gapFrom(from, step);
  // An outsider is upon it, so it must leave at once.
  if (gap.steps.first > step) gap = {{step, step}, nobody, table_.gapFrom(from, step).after};
  Space space{*this};
  kernel_.addStart(space, stateFor(from, problem_.distance(agent, from), gap), step);
  outcome_ = SearchState::searching;
}

bool GapSearch::advance(Budget& budget) {
  if (outcome_ != SearchState::searching) return true;
  Space space{*this};
  outcome_ = kernel_.advanceAtPrice(space, budget, nodesPerState, mostStates_ - expanded());
  budget -= problem_.takeWork();
  if (!found() && expanded() >= mostStates_) outcome_ = SearchState::exhausted;
  return outcome_ != SearchState::searching;
}

int GapSearch::goalFreeFrom() const {
  const Vertex goal = problem_.goalOf(agent_);
  const std::span<const PathTable::Stay> stays = table_.staysFrom(goal, 0);
  const int ofFleet = stays.empty() ? 0 : stays.back().steps.last + 1;
  const Outsiders* outsiders = problem_.outsiders();
  return std::max(ofFleet, outsiders != nullptr ? outsiders->freeFrom(problem_.floor().cellOf(goal)) : 0);
}

PathTable::Gap GapSearch::gapFrom(Vertex vertex, int step) const {
  PathTable::Gap gap = table_.gapFrom(vertex, step);
  while (problem_.outsiders() != nullptr && gap.steps.first <= latest_) {
    const Steps taken = problem_.outsiders()->nextTaken(problem_.floor().cellOf(vertex), gap.steps.first);
    if (taken.first > gap.steps.last || taken.first == never) break;
    if (taken.first > gap.steps.first) return {{gap.steps.first, taken.first - 1}, gap.before};
    gap = table_.gapFrom(vertex, std::min(taken.last + 1, never));
  }
  return gap;
}

// Gives noNode when that gap has already been reached as soon.
NodeId GapSearch::stateFor(Vertex vertex, int distance, const PathTable::Gap& gap) {
  NodeId& latest = latestAt_.edit(vertex);
  for (NodeId node = latest; node != noNode; node = states_[node].sibling) {
    State& known = states_[node];
    if (known.leavesBy != gap.steps.last) continue;
    if (known.arrival <= gap.steps.first) return noNode;
    known.arrival = gap.steps.first;
    return node;
  }
  states_.push_back({vertex, distance, gap.steps.first, gap.steps.last, gap.after, latest});
  return latest = static_cast<NodeId>(states_.size()) - 1;
}

void GapSearch::extend(Path& path) const {
  for (const NodeId node : kernel_.pathTo(kernel_.goal())) {
    const State& state = states_[node];
    if (state.arrival <= costOf(path)) continue;
    const Vertex waitsAt = path.back();
    path.resize(state.arrival, waitsAt);
    path.push_back(state.vertex);
  }
}

}  // namespace headoff::fleet
