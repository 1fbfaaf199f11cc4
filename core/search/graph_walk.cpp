#include "search/graph_walk.hpp"

#include <algorithm>
#include <utility>

namespace headoff {
namespace {

// Agents are put on cells, and no place is farther than this from the centre of its cell.
constexpr double halfACellsDiagonal = 0.71;

}  // namespace

Vec placeOf(const Graph& graph, NodeId node) { return graph.nodes()[node].at.value_or(Vec{}); }

double cheapestArc(const Graph& graph, NodeId from, NodeId to) {
  double cheapest = infinity;
  for (const Graph::Arc& arc : graph.arcsFrom(from)) {
    if (arc.to == to) cheapest = std::min(cheapest, arc.cost);
  }
  return cheapest;
}

double secondsOnEdge(double cost, double speed) { return std::max(cost / speed, 1e-6); }

NodeId nearestNode(const Graph& graph, Vec at) {
  NodeId nearest = noNode;
  double least = infinity;
  for (NodeId node = 0; node < std::ssize(graph.nodes()); ++node) {
    const double gap = distance(placeOf(graph, node), at);
    if (gap < least) nearest = node;
    least = std::min(least, gap);
  }
  return nearest;
}

std::vector<bool> findJunctions(const Graph& graph) {
  std::vector<bool> isJunction(graph.nodes().size());
  std::vector<NodeId> first(isJunction.size(), noNode);
  std::vector<NodeId> second = first;
  const auto join = [&](NodeId node, NodeId other) {
    if (other == node || other == first[node] || other == second[node]) return;
    isJunction[node] = second[node] != noNode;
    second[node] = std::exchange(first[node], other);
  };
  for (NodeId node = 0; node < std::ssize(graph.nodes()); ++node) {
    for (const Graph::Arc& arc : graph.arcsFrom(node)) {
      join(node, arc.to);
      join(arc.to, node);
    }
  }
  return isJunction;
}

GraphEntry walkStraightTo(const Graph& graph, NodeId node, Waypoint from, double speed) {
  const double gap = distance(from.at, placeOf(graph, node));
  return {node, from.time + (gap > 0 ? secondsOnEdge(gap, speed) : 0)};
}

std::optional<GraphEntry> entryFromGraph(const Graph& graph, Waypoint from, double speed) {
  const NodeId nearest = nearestNode(graph, from.at);
  if (nearest == noNode) return std::nullopt;
  if (distance(placeOf(graph, nearest), from.at) <= halfACellsDiagonal) {
    return walkStraightTo(graph, nearest, from, speed);
  }
  std::optional<GraphEntry> soonest;
  for (NodeId node = 0; node < std::ssize(graph.nodes()); ++node) {
    for (const Graph::Arc& arc : graph.arcsFrom(node)) {
      const Vec end = placeOf(graph, arc.to);
      const Vec back = placeOf(graph, node) - end;
      const double along = dot(from.at - end, back);
      const bool isBeside = along > 0 && along < dot(back, back);
      if (!isBeside || std::abs(cross(unit(back), from.at - end)) > halfACellsDiagonal) continue;
      const double time = from.time + secondsOnEdge(arc.cost * distance(from.at, end) / length(back), speed);
      if (!soonest || time < soonest->time) soonest = {arc.to, time};
    }
  }
  return soonest;
}

std::vector<Waypoint> timeGraphWalk(const Graph& graph, Waypoint from, GraphEntry entry,
                                    const std::vector<NodeId>& nodes, double speed) {
  std::vector<Waypoint> walk{from};
  if (entry.time > from.time) walk.push_back({placeOf(graph, entry.node), entry.time});
  for (std::size_t step = 1; step < nodes.size(); ++step) {
    const double seconds = secondsOnEdge(cheapestArc(graph, nodes[step - 1], nodes[step]), speed);
    walk.push_back({placeOf(graph, nodes[step]), walk.back().time + seconds});
  }
  return walk;
}

}  // namespace headoff
