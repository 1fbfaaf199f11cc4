#include "search/graph_finder.hpp"

#include <algorithm>

#include "base/sort.hpp"
#include "search/graph_walk.hpp"

namespace headoff {

double GraphFinder::Space::between(NodeId from, NodeId to) const {
  if (heuristic == Heuristic::zero) return 0;
  const Vec offset = placeOf(*graph, to) - placeOf(*graph, from);
  switch (heuristic) {
    case Heuristic::octile:
      return scale * octileDistance(offset, {});
    case Heuristic::manhattan:
      return scale * (std::abs(offset.x) + std::abs(offset.y));
    case Heuristic::chebyshev:
      return scale * std::max(std::abs(offset.x), std::abs(offset.y));
    default:
      return scale * length(offset);
  }
}

GraphFinder::GraphFinder(const Graph& graph) : space_{&graph} {
  double scale = infinity;
  for (NodeId node = 0; node < graph.nodes().size(); ++node) {
    for (const Graph::Arc& arc : graph.arcsFrom(node)) {
      const double span = distance(placeOf(graph, node), placeOf(graph, arc.to));
      if (span > 0) scale = std::min(scale, arc.cost / span);
    }
  }
  space_.scale = scale < infinity ? scale : 0;
}

Heuristic GraphFinder::heuristicFor(const SearchOptions& options) const {
  const bool isBlind = options.algorithm == Algorithm::bfs || options.algorithm == Algorithm::dijkstra;
  if (isBlind || !space_.graph->isPlaced()) return Heuristic::zero;
  return options.heuristic == Heuristic::automatic ? Heuristic::euclidean : options.heuristic;
}

void GraphFinder::begin(NodeId from, NodeId to, const SearchOptions& options, GraphOptions own) {
  const bool isNamed = options.algorithm > Algorithm::automatic && options.algorithm < Algorithm::astar;
  algorithm_ = isNamed ? options.algorithm : Algorithm::astar;
  acceptsPartial_ = options.partial;
  space_.goal = to;
  space_.heuristic = heuristicFor(options);
  space_.countsSteps = algorithm_ == Algorithm::bfs;
  sortAll(own.avoid);
  space_.own = std::move(own);
  const bool isGreedy = algorithm_ == Algorithm::greedy;
  // A caller's heuristic may be exact without being consistent.
  const bool reopens = space_.own.heuristic && !isGreedy && options.weight <= 1;
  search_.reset({isGreedy ? 0.0 : 1.0, isGreedy ? 1 : options.weight, reopens});
  search_.addStart(space_, from);
  state_ = SearchState::searching;
}

bool GraphFinder::advance(std::int64_t& budget) {
  if (state_ == SearchState::searching) state_ = search_.advance(space_, budget);
  return state_ != SearchState::searching;
}

GraphPath GraphFinder::find(NodeId from, NodeId to, const SearchOptions& options, GraphOptions own) {
  begin(from, to, options, std::move(own));
  std::int64_t budget = std::numeric_limits<std::int64_t>::max();
  advance(budget);
  return result();
}

NodeId GraphFinder::nearestReached() const {
  const Graph& graph = *space_.graph;
  const auto rank = [&](NodeId node) {
    const double gap = graph.isPlaced() ? distance(placeOf(graph, node), placeOf(graph, space_.goal)) : 0;
    return std::pair(gap, search_.costTo(node));
  };
  NodeId nearest = noNode;
  for (const NodeId node : search_.nodes().reached()) {
    if (nearest == noNode || rank(node) < rank(nearest)) nearest = node;
  }
  return nearest;
}

GraphPath GraphFinder::result() const {
  GraphPath path{.expanded = search_.expanded()};
  const bool found = state_ == SearchState::found;
  if (!found && !acceptsPartial_) return path;
  path.status = found ? PathStatus::found : PathStatus::partial;
  path.nodes = search_.pathTo(found ? space_.goal : nearestReached());
  path.cost = 0;
  for (std::size_t step = 1; step < path.nodes.size(); ++step) {
    path.cost += cheapestArc(*space_.graph, path.nodes[step - 1], path.nodes[step]);
  }
  return path;
}

std::vector<double> GraphFinder::distancesFrom(NodeId from, std::vector<NodeId> avoid) {
  find(from, noNode, {.algorithm = Algorithm::dijkstra}, {std::move(avoid), {}});
  std::vector<double> distances(space_.graph->nodes().size());
  for (NodeId node = 0; node < distances.size(); ++node) distances[node] = search_.costTo(node);
  return distances;
}

std::optional<Overestimate> GraphFinder::overestimatedEdge(const SearchOptions& options) const {
  const Graph& graph = *space_.graph;
  const Space space{&graph, space_.scale, heuristicFor(options)};
  for (NodeId node = 0; node < graph.nodes().size(); ++node) {
    for (const Graph::Arc& arc : graph.arcsFrom(node)) {
      const double guess = options.weight * space.between(node, arc.to);
      if (guess > arc.cost * (1 + 1e-9)) return Overestimate{node, arc.to, guess, arc.cost};
    }
  }
  return std::nullopt;
}

}  // namespace headoff
