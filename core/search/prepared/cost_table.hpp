#pragma once

#include <vector>

#include "search/node_table.hpp"

namespace headoff::prepared {

// The least cost between each two nodes of a small graph with two-way edges.
class CostTable {
 public:
  explicit CostTable(int nodes = 0) : size_(nodes), costs_(size_ * size_, infinity) {}

  // Each edge must be given from both ends, and then close() called once.
  void addEdge(NodeId from, NodeId to, double cost) { costs_[from * size_ + to] = cost; }
  void close();

  // By node; infinity where there is no way.
  const double* costsFrom(NodeId node) const { return costs_.data() + node * size_; }
  std::size_t bytes() const { return costs_.size() * sizeof(double); }

 private:
  struct Neighbour {
    double cost;
    NodeId node;
  };
  // A node, and its edges when it was eliminated.
  struct Eliminated {
    NodeId node;
    std::vector<Neighbour> neighbours;
  };

  double* row(NodeId node) { return costs_.data() + node * size_; }
  std::vector<Eliminated> eliminate();

  std::size_t size_;
  std::vector<double> costs_;
};

}  // namespace headoff::prepared
