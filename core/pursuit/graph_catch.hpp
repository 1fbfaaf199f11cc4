#pragma once

#include <vector>

#include "base/request.hpp"
#include "pursuit/contact.hpp"
#include "search/graph_walk.hpp"

namespace headoff {

struct GraphPursuer {
  Waypoint start;
  GraphEntry entry;  // it cannot change course before this
  double speed = 1;
  double reach = catchRadius;
};

// Walk to `node`. Then wait there, or at `departure` set off along the edge to `onward`.
struct GraphCatch {
  double time = infinity;  // infinity for none
  NodeId node = noNode;
  NodeId onward = noNode;
  double departure = 0;
  double secondsOnward = 0;
};

// The earliest catch for a pursuer that keeps to a graph's edges, and may wait at its nodes. The target's
// route may lie anywhere, and must not loop. The graph must outlive the search.
class GraphCatchSearch {
 public:
  GraphCatchSearch(const Graph& graph, const GraphPursuer& pursuer, const Route& target);

  bool advance(Budget& budget);
  const GraphCatch& result() const { return best_; }
  int nodesReached() const;
  // The walk that makes the catch, once one is found.
  std::vector<Waypoint> walk();

 private:
  void tryLeg(const Leg& leg, Budget& budget);
  void consider(const GraphCatch& other);

  const Graph* graph_;
  GraphPursuer pursuer_;
  GraphFinder finder_;
  std::vector<double> arrivals_;  // the soonest at each node
  std::vector<Leg> legs_;
  std::size_t legsTried_ = 0;
  GraphCatch best_;
};

}  // namespace headoff
