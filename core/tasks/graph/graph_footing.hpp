#pragma once

#include <memory>
#include <string>

#include "search/graph_walk.hpp"
#include "sim/stage.hpp"

namespace headoff {

// The scene's graph as it is now, which is empty when it has none.
std::shared_ptr<const Graph> graphOf(const Stage& stage);
// Its next stop is at a node or on an edge.
bool isOnGraph(const Stage& stage, const Agent& agent);

// The graph that one agent last saw, and its way back on to it after an edit.
class GraphFooting {
 public:
  // True at first, and when the graph has been edited since the last call.
  bool refresh(const Stage& stage);
  const std::shared_ptr<const Graph>& graph() const { return graph_; }
  const std::string& idOf(NodeId node) const { return graph_->nodes()[node].id; }
  // noNode when there is none.
  NodeId nodeCalled(const std::string& id) const;

  // It finishes the edge that it is on, and follows a node that has been moved. Needs a graph with nodes.
  GraphEntry entryOf(const Stage& stage, const Agent& agent) const;

 private:
  Value written_;
  std::shared_ptr<const Graph> graph_;
  std::shared_ptr<const Graph> former_;
};

}  // namespace headoff
