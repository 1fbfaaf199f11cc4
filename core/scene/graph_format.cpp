#include "scene/graph_format.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "scene/param.hpp"

namespace headoff {
namespace {

constexpr int mostGraphItems = 1000000;
constexpr double largestGraphNumber = 1e12;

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

std::vector<Graph::Node> readGraphNodes(const Value& list, const std::string& field) {
  const Params params{Param::custom("id", "", {}).required(), Param::custom("at", "", checkNodePosition)};
  std::vector<Graph::Node> nodes;
  for (const Value& node : list.items()) {
    const std::string here = field + "[" + std::to_string(nodes.size()) + "]";
    if (node.isRecord()) validateRecord(node, params, here, {});
    nodes.push_back({node.isRecord() ? readNodeId(node["id"], here + ".id") : readNodeId(node, here), {}});
    if (node.has("at")) nodes.back().at = node["at"].point();
  }
  return nodes;
}

std::vector<Graph::Edge> readGraphEdges(const Value& list, const std::string& field) {
  const Params params{Param::custom("from", "", {}).required(), Param::custom("to", "", {}).required(),
                      Param::number("cost", "", {}, 0, largestGraphNumber), Param::flag("twoWay", "", false)};
  std::vector<Graph::Edge> edges;
  for (const Value& written : list.items()) {
    const std::string here = field + "[" + std::to_string(edges.size()) + "]";
    validateRecord(written, params, here, {});
    Graph::Edge& edge = edges.emplace_back();
    edge.from = readNodeId(written["from"], here + ".from");
    edge.to = readNodeId(written["to"], here + ".to");
    if (written.has("cost")) edge.cost = written["cost"].number();
    edge.twoWay = written["twoWay"].flag();
  }
  return edges;
}

}  // namespace

std::string readNodeId(const Value& id, const std::string& field) {
  const double number = id.number();
  if (id.isNumber() && number == std::floor(number) && std::abs(number) < 0x1p53) {
    return std::to_string(static_cast<long long>(number));
  }
  if (id.text().empty()) refuse(field, "must be a node's id: some text, or a whole number.");
  return id.text();
}

Graph::Definition readGraph(const Value& graph, const std::string& field) {
  const Value valid = validateRecord(graph, {graphListParam("nodes"), graphListParam("edges")}, field, {});
  return {readGraphNodes(valid["nodes"], fieldOf(field, "nodes")),
          readGraphEdges(valid["edges"], fieldOf(field, "edges"))};
}

}  // namespace headoff
