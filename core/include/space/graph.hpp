#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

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

  struct Edge {
    std::string from;
    std::string to;
    std::optional<double> cost;  // by default its length, or 1 when an end has no position
    bool twoWay = false;
  };
  struct Definition {
    std::vector<Node> nodes;
    std::vector<Edge> edges;
  };

  // Throws an Error, which names keys under `field`, for a repeated or unknown id.
  explicit Graph(Definition definition, const std::string& field = "graph");
  // From any source that has a readGraph(), as JSON does.
  template <class Source>
  requires requires(const Source& source) { readGraph(source, std::string()); }
  explicit Graph(const Source& source, const std::string& field = "graph")
      : Graph(readGraph(source, field), field) {}

  const std::vector<Node>& nodes() const { return nodes_; }
  // In the order of the edges. A two-way edge is an arc from each end.
  std::span<const Arc> arcsFrom(int node) const {
    return {arcs_.data() + firstArcs_[node], arcs_.data() + firstArcs_[node + 1]};
  }
  // Whether every node has a position, which heuristics need.
  bool isPlaced() const { return isPlaced_; }
  // The number of the node with this id. Throws an Error for `field` when there is none.
  int numberOf(std::string_view id, const std::string& field) const;
  int numberOf(long long id, const std::string& field) const { return numberOf(std::to_string(id), field); }
  template <class Source>
  requires requires(const Source& id) { readNodeId(id, std::string()); }
  int numberOf(const Source& id, const std::string& field) const {
    return numberOf(readNodeId(id, field), field);
  }

 private:
  void indexNodes(const std::string& field);
  void addArcs(const std::vector<Edge>& edges, const std::string& field);

  std::vector<Node> nodes_;
  std::vector<int> byId_;
  std::vector<int> firstArcs_;
  std::vector<Arc> arcs_;
  bool isPlaced_ = true;
};

}  // namespace headoff
