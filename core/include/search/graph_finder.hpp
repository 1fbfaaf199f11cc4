#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "search/best_first.hpp"
#include "search/options.hpp"
#include "search/path_result.hpp"
#include "space/graph.hpp"

namespace headoff {

struct GraphPath {
  PathStatus status = PathStatus::unreachable;
  double cost = infinity;
  std::vector<NodeId> nodes;
  std::int64_t expanded = 0;
};

// What only a search of a graph can be given.
struct GraphOptions {
  std::vector<NodeId> avoid;                                  // never entered; the start is left all the same
  std::function<double(NodeId node, NodeId goal)> heuristic;  // in place of the one that is named
};

// An edge that costs less than the heuristic guesses.
struct Overestimate {
  NodeId from;
  NodeId to;
  double guess;
  double cost;
};

// Answers searches on one graph, which must outlive it. Heuristics measure between the nodes' positions, at
// the lowest cost for each unit of length of any edge. Without positions, they are zero.
class GraphFinder {
 public:
  explicit GraphFinder(const Graph& graph);

  GraphPath find(NodeId from, NodeId to, const SearchOptions& options = {}, GraphOptions own = {});
  // The same search in instalments, as with PathFinder.
  void begin(NodeId from, NodeId to, const SearchOptions& options = {}, GraphOptions own = {});
  bool advance(std::int64_t& budget);
  GraphPath result() const;

  // The cost from one node to each; infinity where there is no path.
  std::vector<double> distancesFrom(NodeId from, std::vector<NodeId> avoid = {});
  std::optional<Overestimate> overestimatedEdge(const SearchOptions& options) const;
  // Why this search may miss the cheapest path on this graph, or nothing. The scene library puts it in words.
  std::string whyInexact(const SearchOptions& options) const;

  void setObserver(SearchObserver* observer) { search_.setObserver(observer); }
  Algorithm algorithmUsed() const { return algorithm_; }
  Heuristic heuristicUsed() const { return space_.heuristic; }

 private:
  struct Space {
    const Graph* graph;
    double scale = 0;
    Heuristic heuristic = Heuristic::zero;
    NodeId goal = noNode;
    bool countsSteps = false;
    GraphOptions own;

    double between(NodeId from, NodeId to) const;
    double estimate(NodeId node) const {
      return own.heuristic ? checkedGuess(own.heuristic(node, goal)) : between(node, goal);
    }
    bool isGoal(NodeId node) const { return node == goal; }
    void expand(Expansion from, auto reach) const {
      for (const Graph::Arc& arc : graph->arcsFrom(from.node)) {
        if (std::binary_search(own.avoid.begin(), own.avoid.end(), arc.to)) continue;
        reach(arc.to, from.cost + (countsSteps ? 1 : arc.cost));
      }
    }
  };

  Heuristic heuristicFor(const SearchOptions& options) const;
  NodeId nearestReached() const;

  Space space_;
  BestFirst search_;
  Algorithm algorithm_ = Algorithm::astar;
  bool acceptsPartial_ = false;
  SearchState state_ = SearchState::exhausted;
};

}  // namespace headoff
