#include "traffic/safe_state_tree.hpp"

#include <algorithm>

namespace headoff {

static_assert(CellLookup::none == noNode);

std::optional<SafeStateTree::Reached> SafeStateTree::reach(const SafeStep& step, NodeId parent, int place,
                                                           const TrafficView& traffic) {
  NodeId& latest = latestAt_[place];
  const SafeState& state = step.to;
  NodeId same = noNode;
  for (NodeId node = latest; node != noNode; node = nodes_[node].sibling) {
    const SafeState& known = nodes_[node].state;
    if (state.arrival > traffic.horizonFrom(known.arrival)) return std::nullopt;
    if (known.safeUntil != state.safeUntil) continue;
    if (known.arrival <= state.arrival + timeTolerance) {
      return Reached{node, std::max(known.arrival, state.arrival), false};
    }
    same = node;
  }
  if (same != noNode) {
    nodes_[same] = {state, step.departure, parent, place, nodes_[same].sibling};
    return Reached{same, state.arrival};
  }
  nodes_.push_back({state, step.departure, parent, place, latest});
  latest = size() - 1;
  return Reached{latest, state.arrival};
}

bool SafeStateTree::covers(int place, double from, double to) const {
  for (NodeId node = latestAt_.find(place); node != noNode; node = nodes_[node].sibling) {
    const SafeState& known = nodes_[node].state;
    if (known.arrival <= from + timeTolerance && known.safeUntil >= to) return true;
  }
  return false;
}

NodeId SafeStateTree::earliestAt(int place) const {
  NodeId earliest = latestAt_.find(place);
  for (NodeId node = earliest; node != noNode; node = nodes_[node].sibling) {
    if (nodes_[node].state.arrival < nodes_[earliest].state.arrival) earliest = node;
  }
  return earliest;
}

std::vector<Waypoint> SafeStateTree::routeTo(NodeId node) const {
  std::vector<Waypoint> route;
  for (; node != noNode; node = nodes_[node].parent) {
    const Node& reached = nodes_[node];
    route.push_back({reached.state.cell.centre(), reached.state.arrival});
    if (reached.parent == noNode) break;
    const SafeState& before = nodes_[reached.parent].state;
    if (reached.departure > before.arrival) route.push_back({before.cell.centre(), reached.departure});
  }
  std::reverse(route.begin(), route.end());
  return route;
}

}  // namespace headoff
