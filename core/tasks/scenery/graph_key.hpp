#pragma once

#include <memory>
#include <optional>

#include "scene/registry.hpp"
#include "search/graph_finder.hpp"

namespace headoff {

// `graph`: nodes and edges drawn over the map, and a search between two of them.
SceneKey graphKey();

// What a validated `graph` key asks. The ends are noNode while the scene leaves them out.
struct GraphQuestion {
  std::shared_ptr<const Graph> graph;
  NodeId from = noNode;
  NodeId to = noNode;
  SearchOptions options;

  explicit GraphQuestion(const Value& validated, const std::string& field = "graph");
  bool hasEnds() const { return from != noNode && to != noNode; }
};

}  // namespace headoff
