#include "c_api/conversions.hpp"
#include "c_api/handles.hpp"
#include "game/checks.hpp"
#include "search/graph_finder.hpp"

using namespace headoff;
using namespace headoff::c;

namespace {

struct GraphObject : Object {
  explicit GraphObject(Graph::Definition definition) : graph(std::move(definition)), finder(graph) {}
  Graph graph;
  GraphFinder finder;
};

}  // namespace

HeadoffStatus headoff_graph_create(int32_t nodeCount, const HeadoffVec* positions, const HeadoffEdge* edges,
                                   int32_t edgeCount, HeadoffHandle* graph) {
  return guarded([&] {
    constexpr int mostNodes = 10000000;
    if (nodeCount < 0) refuse("nodeCount", "must be a number from 0 up.");
    if (nodeCount > mostNodes) refuseOverLimit("nodeCount", "is past the limit of 10,000,000.");
    Graph::Definition definition;
    for (int node = 0; node < nodeCount; ++node) {
      const std::optional<Vec> at =
          positions != nullptr ? std::optional(fromC(positions[node])) : std::nullopt;
      game::checkVector(at.value_or(Vec{}), "positions");
      definition.nodes.push_back({std::to_string(node), at});
    }
    for (const HeadoffEdge& edge : spanOf(edges, edgeCount, "edges")) {
      game::checkNotNegative(edge.cost, "edges.cost");
      definition.edges.push_back(
          {std::to_string(edge.from), std::to_string(edge.to), edge.cost, edge.two_way != 0});
    }
    publish(std::make_shared<GraphObject>(std::move(definition)), graph);
  });
}

HeadoffStatus headoff_graph_find_path(HeadoffHandle graph, int32_t from, int32_t to,
                                      const HeadoffGraphOptions* options, HeadoffPath* path, int32_t* nodes,
                                      int32_t capacity) {
  return guarded([&] {
    const auto map = idle<GraphObject>(graph, "graph");
    const HeadoffGraphOptions given = options != nullptr ? *options : HeadoffGraphOptions{};
    const auto nodeOf = [&](long long number, const char* field) {
      return map->graph.numberOf(number, field);
    };
    GraphOptions own;
    for (const int node : spanOf(given.avoid, given.avoid_count, "options.avoid")) {
      own.avoid.push_back(nodeOf(node, "options.avoid"));
    }
    if (given.heuristic != nullptr) {
      own.heuristic = [given](NodeId node, NodeId goal) {
        return given.heuristic(given.context, node, goal);
      };
    }
    const CallingBack calling(*map);
    const GraphPath found = map->finder.find(nodeOf(from, "from"), nodeOf(to, "to"), {}, std::move(own));
    writePath(found.status, found.cost, found.expanded, found.nodes, path, nodes, capacity);
  });
}
