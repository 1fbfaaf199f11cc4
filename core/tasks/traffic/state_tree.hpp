#pragma once

#include <unordered_map>
#include <vector>

#include "tasks/traffic/traffic.hpp"

namespace headoff {

// The states that a timed search has reached, each by its earliest known arrival. Bring your own open list.
class StateTree {
 public:
  static constexpr int none = -1;
  struct Node {
    SafeState state;
    double departure;  // from its parent
    int parent;
    int place;
    int sibling;  // the node added before it at the same place
    bool beaten;  // the same state has since been reached earlier: skip it when it is popped
  };

  // Adds the state that the step leads to, and returns its index. Returns `none` when that state is known no
  // later, or when only laps of looping movers set it apart from known ones, which is why searches end.
  // `place` tells cells apart: usually the grid's index of the cell. A start has `none` for its parent.
  int reach(const SafeStep& step, int parent, int place, const Traffic& traffic);

  const Node& operator[](int index) const { return nodes_[index]; }
  int size() const { return static_cast<int>(nodes_.size()); }
  // The node with the earliest arrival at a place, or `none`.
  int earliestAt(int place) const;
  // From the start to that node, with one waypoint for each step or wait.
  std::vector<Waypoint> routeTo(int index) const;

 private:
  std::vector<Node> nodes_;
  std::unordered_map<int, int> latestAt_;
};

}  // namespace headoff
