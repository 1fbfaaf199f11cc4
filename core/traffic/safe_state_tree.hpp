#pragma once

#include <optional>
#include <vector>

#include "search/node_table.hpp"
#include "traffic/traffic_view.hpp"

namespace headoff {

// Numbers the states of a timed search for BestFirst: one node for each safe interval of each place, with the
// earliest known arrival in it, and how that was made.
class SafeStateTree {
 public:
  struct Node {
    SafeState state;
    double departure;  // from its parent
    NodeId parent;
    int place;
    NodeId sibling;  // the node added before it at the same place
  };
  // What to tell the search.
  struct Reached {
    NodeId node;
    double arrival;  // beats the node's last one just when the step is taken
    bool isTaken = true;
  };

  // Takes the step if it leads to a new state, or to a known one sooner. Gives nothing when only laps of
  // looping movers set the state apart from known ones, which is why searches end.
  // `place` tells cells apart: usually the grid's index of the cell. A start has noNode for its parent.
  std::optional<Reached> reach(const SafeStep& step, NodeId parent, int place, const TrafficView& traffic);

  // Whether the place has been reached by `from` in an interval that lasts until `to`, so that no step that
  // ends in between can be news.
  bool covers(int place, double from, double to) const;

  const Node& operator[](NodeId node) const { return nodes_[node]; }
  int size() const { return static_cast<int>(nodes_.size()); }
  // The node with the earliest arrival at a place, or noNode.
  NodeId earliestAt(int place) const;
  // From the start to that node, with one waypoint for each step or wait. Empty for noNode.
  std::vector<Waypoint> routeTo(NodeId node) const;

 private:
  std::vector<Node> nodes_;
  CellLookup latestAt_;
};

}  // namespace headoff
