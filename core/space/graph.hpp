#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/param.hpp"

namespace headoff {

// A weighted, directed graph. Nodes are numbered in the order of their definition.
class Graph {
 public:
  struct Node {
    std::string id;  // a numeric id is kept as its digits
    std::optional<Vec> at;
  };
  struct Arc {
    int to;
    double cost;
  };

  // Validates {"nodes": ["a", {"id": "b", "at": [x, y]}], "edges": [{"from", "to", "cost", "twoWay"}]}.
  // An edge costs its length by default, or 1 when an end has no position. Errors name keys under `field`.
  explicit Graph(const Value& definition, const std::string& field = "graph");

  const std::vector<Node>& nodes() const { return nodes_; }
  // In the order of the edges. A two-way edge is an arc from each end.
  std::span<const Arc> arcsFrom(int node) const {
    return {arcs_.data() + firstArcs_[node], arcs_.data() + firstArcs_[node + 1]};
  }
  // Whether every node has a position, which heuristics need.
  bool isPlaced() const { return isPlaced_; }
  // The number of the node with this id. Throws an Error for `field` when there is none.
  int numberOf(const Value& id, const std::string& field) const;

 private:
  void readNodes(const std::vector<Value>& nodes, const std::string& field);
  void readEdges(const std::vector<Value>& edges, const std::string& field);

  std::vector<Node> nodes_;
  std::vector<int> byId_;
  std::vector<int> firstArcs_;
  std::vector<Arc> arcs_;
  bool isPlaced_ = true;
};

}  // namespace headoff
