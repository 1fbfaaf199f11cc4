#include "tasks/traffic/state_tree.hpp"

#include <algorithm>

namespace headoff {

int StateTree::reach(const SafeStep& step, int parent, int place, const Traffic& traffic) {
  int& latest = latestAt_.try_emplace(place, none).first->second;
  const SafeState& state = step.to;
  int same = none;
  for (int index = latest; index != none; index = nodes_[index].sibling) {
    const Node& known = nodes_[index];
    if (state.arrival > traffic.horizonFrom(known.state.arrival)) return none;
    if (known.beaten || known.state.safeUntil != state.safeUntil) continue;
    if (known.state.arrival <= state.arrival + timeTolerance) return none;
    same = index;
  }
  if (same != none) nodes_[same].beaten = true;
  nodes_.push_back({state, step.departure, parent, place, latest, false});
  latest = size() - 1;
  return latest;
}

int StateTree::earliestAt(int place) const {
  const auto found = latestAt_.find(place);
  int earliest = found == latestAt_.end() ? none : found->second;
  for (int index = earliest; index != none; index = nodes_[index].sibling) {
    if (nodes_[index].state.arrival < nodes_[earliest].state.arrival) earliest = index;
  }
  return earliest;
}

std::vector<Waypoint> StateTree::routeTo(int index) const {
  std::vector<Waypoint> route;
  for (; index != none; index = nodes_[index].parent) {
    const Node& node = nodes_[index];
    route.push_back({node.state.cell.centre(), node.state.arrival});
    if (node.parent == none) break;
    const SafeState& before = nodes_[node.parent].state;
    if (node.departure > before.arrival) route.push_back({before.cell.centre(), node.departure});
  }
  std::reverse(route.begin(), route.end());
  return route;
}

}  // namespace headoff
