#include "space/graph.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"

namespace headoff {
namespace {

constexpr int mostGraphItems = 1000000;
constexpr double largestGraphNumber = 1e12;

std::string readNodeId(const Value& id, const std::string& field) {
  const double number = id.number();
  if (id.isNumber() && number == std::floor(number) && std::abs(number) < 0x1p53) {
    return std::to_string(static_cast<long long>(number));
  }
  if (id.text().empty()) refuse(field, "must be a node's id: some text, or a whole number.");
  return id.text();
}

Value checkNodePosition(const Value& at, const std::string& field, const Context& /*context*/) {
  const auto fits = [](const Value& part) {
    return part.isNumber() && std::abs(part.number()) <= largestGraphNumber;
  };
  if (at.items().size() != 2 || !fits(at.items()[0]) || !fits(at.items()[1])) {
    refuse(field, "must be [x, y], in numbers from -1e12 to 1e12.");
  }
  return at;
}

Param graphListParam(const char* name) {
  const auto check = [](const Value& list, const std::string& field, const Context& /*context*/) {
    if (!list.isList()) refuse(field, "must be a list.");
    if (list.items().size() > mostGraphItems) {
      refuseOverLimit(field, say("has {} entries; the limit is {}.", list.items().size(), mostGraphItems));
    }
    return list;
  };
  return Param::custom(name, "", check).required();
}

std::string itemField(const std::string& list, std::size_t index) {
  return list + "[" + std::to_string(index) + "]";
}

}  // namespace

Graph::Graph(const Value& definition, const std::string& field) {
  const Value valid =
      validateRecord(definition, {graphListParam("nodes"), graphListParam("edges")}, field, {});
  readNodes(valid["nodes"].items(), fieldOf(field, "nodes"));
  readEdges(valid["edges"].items(), fieldOf(field, "edges"));
}

void Graph::readNodes(const std::vector<Value>& nodes, const std::string& field) {
  const Params params{Param::custom("id", "", {}).required(), Param::custom("at", "", checkNodePosition)};
  for (const Value& node : nodes) {
    const std::string here = itemField(field, nodes_.size());
    if (node.isRecord()) validateRecord(node, params, here, {});
    nodes_.push_back({node.isRecord() ? readNodeId(node["id"], here + ".id") : readNodeId(node, here), {}});
    if (node.has("at")) nodes_.back().at = node["at"].point();
    isPlaced_ &= node.has("at");
  }
  byId_.resize(nodes_.size());
  std::iota(byId_.begin(), byId_.end(), 0);
  const auto before = [&](int a, int b) {
    const int order = nodes_[a].id.compare(nodes_[b].id);
    return order != 0 ? order < 0 : a < b;
  };
  std::make_heap(byId_.begin(), byId_.end(), before);
  std::sort_heap(byId_.begin(), byId_.end(), before);
  for (std::size_t rank = 1; rank < byId_.size(); ++rank) {
    const std::string& id = nodes_[byId_[rank]].id;
    if (id == nodes_[byId_[rank - 1]].id) {
      refuse(itemField(field, byId_[rank]), say("repeats the id {}; each node needs its own.", quote(id)));
    }
  }
}

void Graph::readEdges(const std::vector<Value>& edges, const std::string& field) {
  const Params params{Param::custom("from", "", {}).required(), Param::custom("to", "", {}).required(),
                      Param::number("cost", "", {}, 0, largestGraphNumber), Param::flag("twoWay", "", false)};
  std::vector<std::pair<int, Arc>> loose;
  for (const Value& edge : edges) {
    const std::string here = itemField(field, &edge - edges.data());
    validateRecord(edge, params, here, {});
    const int from = numberOf(edge["from"], here + ".from");
    const int to = numberOf(edge["to"], here + ".to");
    const std::optional<Vec>& start = nodes_[from].at;
    const std::optional<Vec>& end = nodes_[to].at;
    const double span = start && end ? distance(*start, *end) : 1;
    const double cost = edge.has("cost") ? edge["cost"].number() : span;
    loose.push_back({from, {to, cost}});
    if (edge["twoWay"].flag()) loose.push_back({to, {from, cost}});
  }
  firstArcs_.assign(nodes_.size() + 1, 0);
  for (const auto& [from, arc] : loose) ++firstArcs_[from + 1];
  std::partial_sum(firstArcs_.begin(), firstArcs_.end(), firstArcs_.begin());
  std::vector<int> next = firstArcs_;
  arcs_.resize(loose.size());
  for (const auto& [from, arc] : loose) arcs_[next[from]++] = arc;
}

int Graph::numberOf(const Value& id, const std::string& field) const {
  const std::string wanted = readNodeId(id, field);
  const auto found =
      std::partition_point(byId_.begin(), byId_.end(), [&](int node) { return nodes_[node].id < wanted; });
  if (found == byId_.end() || nodes_[*found].id != wanted) {
    refuse(field, say("must be the id of a node in the graph, not {}.", quote(wanted)));
  }
  return *found;
}

}  // namespace headoff
