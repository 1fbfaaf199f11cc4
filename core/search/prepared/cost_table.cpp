#include "search/prepared/cost_table.hpp"

#include <algorithm>

namespace headoff::prepared {

// Takes out the node with the fewest edges, again and again, and joins all its neighbours to one another.
std::vector<CostTable::Eliminated> CostTable::eliminate() {
  std::vector<NodeId> left(size_);
  std::vector<int> degrees(size_);
  for (NodeId node = 0; node < size_; ++node) {
    left[node] = node;
    row(node)[node] = 0;
    for (NodeId other = 0; other < size_; ++other)
      degrees[node] += static_cast<int>(row(node)[other] < infinity);
  }
  std::vector<Eliminated> order(size_);
  for (auto& [node, neighbours] : order) {
    const auto fewest = std::ranges::min_element(left, {}, [&](NodeId one) { return degrees[one]; });
    node = *fewest;
    left.erase(fewest);
    for (const NodeId other : left) {
      if (row(node)[other] < infinity) neighbours.push_back({row(node)[other], other});
    }
    for (const Neighbour& first : neighbours) {
      double* costs = row(first.node);
      int gained = 0;
      for (const Neighbour& second : neighbours) {
        gained += static_cast<int>(costs[second.node] == infinity);
        costs[second.node] = std::min(costs[second.node], first.cost + second.cost);
      }
      degrees[first.node] += gained - 1;
    }
  }
  return order;
}

// Puts the nodes back, last first. The way from one to any that is back already starts with one of the edges
// that it went with. This takes a small share of the time of a search from each node.
void CostTable::close() {
  std::vector<Eliminated> order = eliminate();
  std::ranges::fill(costs_, infinity);
  for (std::size_t turn = size_; turn-- > 0;) {
    auto& [node, neighbours] = order[turn];
    double* costs = row(node);
    // Nearest first, so that an edge is passed over when an earlier one leads to its end as cheaply.
    while (!neighbours.empty()) {
      const Neighbour nearest = *std::ranges::min_element(neighbours, {}, &Neighbour::cost);
      const double* onward = row(nearest.node);
      for (std::size_t to = 0; to < size_; ++to) costs[to] = std::min(costs[to], nearest.cost + onward[to]);
      std::erase_if(neighbours, [&](const Neighbour& next) { return costs[next.node] <= next.cost; });
    }
    costs[node] = 0;
    for (std::size_t later = turn + 1; later < size_; ++later)
      row(order[later].node)[node] = costs[order[later].node];
  }
}

}  // namespace headoff::prepared
