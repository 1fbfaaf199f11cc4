#pragma once

#include <optional>
#include <vector>

#include "base/route.hpp"
#include "search/graph_finder.hpp"

// Walking a graph whose nodes have positions. An edge takes its cost over the walker's speed.
namespace headoff {

// The node from which a walker can next choose its way, and when it is there.
struct GraphEntry {
  NodeId node = noNode;
  double time = 0;
};

Vec placeOf(const Graph& graph, NodeId node);
// Infinity when no edge leads that way.
double cheapestArc(const Graph& graph, NodeId from, NodeId to);
// Never 0, since a route's times must rise.
double secondsOnEdge(double cost, double speed);

// The first of those that are equally near; noNode in an empty graph.
NodeId nearestNode(const Graph& graph, Vec at);
// For each node, whether edges join it to three others or more, whichever way they lead.
std::vector<bool> findJunctions(const Graph& graph);

// In a straight line, as over plain floor.
GraphEntry walkStraightTo(const Graph& graph, NodeId node, Waypoint from, double speed);
// For one who is at a node or on an edge, to the nearest cell. On an edge it goes on to an end.
std::optional<GraphEntry> entryFromGraph(const Graph& graph, Waypoint from, double speed);

// From `from` to the entry, and on along `nodes`, which start with the entry's.
std::vector<Waypoint> timeGraphWalk(const Graph& graph, Waypoint from, GraphEntry entry,
                                    const std::vector<NodeId>& nodes, double speed);

}  // namespace headoff
