#include "space/graph.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/sort.hpp"
#include "base/text.hpp"

namespace headoff {
namespace {

std::string itemField(const std::string& list, std::size_t index) {
  return list + "[" + std::to_string(index) + "]";
}

}  // namespace

Graph::Graph(Definition definition, const std::string& field) : nodes_(std::move(definition.nodes)) {
  isPlaced_ = std::ranges::all_of(nodes_, [](const Node& node) { return node.at.has_value(); });
  const std::string prefix = field.empty() ? "" : field + ".";
  indexNodes(prefix + "nodes");
  addArcs(definition.edges, prefix + "edges");
}

void Graph::indexNodes(const std::string& field) {
  byId_.resize(nodes_.size());
  std::iota(byId_.begin(), byId_.end(), 0);
  const auto before = [&](int a, int b) {
    const int order = nodes_[a].id.compare(nodes_[b].id);
    return order != 0 ? order < 0 : a < b;
  };
  sortAll(byId_, before);
  for (std::size_t rank = 1; rank < byId_.size(); ++rank) {
    const std::string& id = nodes_[byId_[rank]].id;
    if (id == nodes_[byId_[rank - 1]].id) {
      refuse(itemField(field, byId_[rank]), say("repeats the id {}; each node needs its own.", quote(id)));
    }
  }
}

void Graph::addArcs(const std::vector<Edge>& edges, const std::string& field) {
  std::vector<std::pair<int, Arc>> loose;
  for (const Edge& edge : edges) {
    const std::string here = itemField(field, &edge - edges.data());
    const int from = numberOf(edge.from, here + ".from");
    const int to = numberOf(edge.to, here + ".to");
    const std::optional<Vec>& start = nodes_[from].at;
    const std::optional<Vec>& end = nodes_[to].at;
    const double span = start && end ? distance(*start, *end) : 1;
    const double cost = edge.cost.value_or(span);
    loose.push_back({from, {to, cost}});
    if (edge.twoWay) loose.push_back({to, {from, cost}});
  }
  firstArcs_.assign(nodes_.size() + 1, 0);
  for (const auto& [from, arc] : loose) ++firstArcs_[from + 1];
  std::partial_sum(firstArcs_.begin(), firstArcs_.end(), firstArcs_.begin());
  std::vector<int> next = firstArcs_;
  arcs_.resize(loose.size());
  for (const auto& [from, arc] : loose) arcs_[next[from]++] = arc;
}

int Graph::numberOf(std::string_view wanted, const std::string& field) const {
  const auto found =
      std::partition_point(byId_.begin(), byId_.end(), [&](int node) { return nodes_[node].id < wanted; });
  if (found == byId_.end() || nodes_[*found].id != wanted) {
    refuse(field, say("must be the id of a node in the graph, not {}.", quote(wanted)));
  }
  return *found;
}

}  // namespace headoff
