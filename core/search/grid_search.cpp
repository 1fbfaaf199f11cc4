#include "search/grid_search.hpp"

#include <utility>

#include "search/jump_barrier.hpp"

namespace headoff {
namespace {

bool asksForJumps(const SearchOptions& options) {
  return options.algorithm == Algorithm::automatic || options.algorithm == Algorithm::jps;
}

Algorithm algorithmFor(const CostModel& costModel, const SearchOptions& options, JumpBarrier barrier) {
  if (options.mistake != Mistake::none) return Algorithm::astar;
  if (!asksForJumps(options)) return options.algorithm;
  if (barrier != JumpBarrier::none) return Algorithm::astar;
  const Terrain& terrain = costModel.terrain();
  if (options.algorithm == Algorithm::jps || terrain.isUniform()) return Algorithm::jps;
  // Only plain steps are quicker than jumps from every cell.
  return PlainSteps::suits(costModel, options) && !terrain.borders().areSparse() ? Algorithm::astar
                                                                                 : Algorithm::jps;
}

// A very big unit, and Theta*'s long lines on a large map, make one expansion the work of many.
std::int64_t priceOfANode(const Terrain& terrain, Algorithm algorithm) {
  const std::int64_t size = terrain.mobility().size();
  const int side = std::max(terrain.grid().width(), terrain.grid().height());
  return (1 + size * size / 16) * (algorithm == Algorithm::theta ? 1 + side / 128 : 1);
}

}  // namespace

Ordering GridSearch::orderingFor(const SearchOptions& options) const {
  const bool isGreedy = algorithm_ == Algorithm::greedy || options.mistake == Mistake::heuristicOnly;
  const Terrain& terrain = costModel_.terrain();
  const double typicalStep = std::min(terrain.dearestCost(), 16 * terrain.cheapestCost());
  // Nothing is known of a caller's heuristic, which may be exact without being consistent.
  if (options.ownHeuristic != nullptr && !isGreedy) return {1, options.weight, options.weight <= 1};
  // Every exact heuristic here is consistent, and an inexact one keeps its bound without reopening.
  return {.costWeight = isGreedy ? 0.0 : 1.0,
          .estimateWeight = isGreedy ? 1 : options.weight,
          .reopens = false,
          .bucketWidth = typicalStep / (rule_ == Rule::jumps ? 64 : 256)};
}

void GridSearch::begin(const Terrain& terrain, Cell from, Cell to, const SearchOptions& options,
                       const Landmarks* landmarks) {
  costModel_ = CostModel(terrain, options);
  goal_ = GridGoal(terrain, to, heuristicFor(terrain.grid().rules(), options), landmarks);
  jumpBarrier_ = asksForJumps(options) ? headoff::jumpBarrier(costModel_, options) : JumpBarrier::none;
  algorithm_ = algorithmFor(costModel_, options, jumpBarrier_);
  smooths_ = options.smooth;
  shortcut_ = {};
  nodesOwed_ = 0;
  rule_ = algorithm_ == Algorithm::jps             ? (terrain.isUniform() ? Rule::jumps : Rule::roughJumps)
          : PlainSteps::suits(costModel_, options) ? Rule::plain
                                                   : Rule::tiles;
  nodePrice_ = rule_ == Rule::tiles ? priceOfANode(terrain, algorithm_) : 1;
  loop_.reset(orderingFor(options));
  if (rule_ == Rule::jumps) {
    jumps_.configure(terrain, goal_, options.algorithm == Algorithm::automatic, loop_.observer());
  } else if (rule_ == Rule::roughJumps) {
    roughJumps_.configure(terrain, goal_, loop_);
  } else if (rule_ == Rule::plain) {
    plain_.configure(costModel_, goal_, algorithm_ == Algorithm::bfs, loop_.observer() != nullptr);
  }
  tiles_ = {&costModel_, &loop_.nodes(), goal_, algorithm_, options.mistake, options.ownHeuristic};
  // All the rules have the same estimate, which is all that a start needs.
  loop_.addStart(tiles_, goal_.index().nodeOf(from));
}

void GridSearch::tryShortcuts(Shortcuts& shortcuts, Cell from) {
  shortcut_ = shortcuts.find(from, goal_.cell(), costModel_);
  nodesOwed_ = shortcut_.expanded;
}

SearchState GridSearch::advance(std::int64_t& budget) {
  const std::int64_t paid = std::clamp<std::int64_t>(budget, 0, nodesOwed_);
  budget -= paid;
  nodesOwed_ -= paid;
  if (nodesOwed_ > 0) return SearchState::searching;
  if (!shortcut_.stops.empty()) return SearchState::found;
  if (rule_ == Rule::jumps) return loop_.advance(jumps_, budget);
  if (rule_ == Rule::roughJumps) return loop_.advance(roughJumps_, budget);
  if (rule_ == Rule::plain) return loop_.advance(plain_, budget);
  if (budget <= 0) return SearchState::searching;
  const std::int64_t before = loop_.expanded();
  std::int64_t nodes = (budget - 1) / nodePrice_ + 1;
  const SearchState state = loop_.advance(tiles_, nodes);
  budget = std::max<std::int64_t>(0, budget - (loop_.expanded() - before) * nodePrice_);
  return state;
}

Cell GridSearch::nearestReached() const {
  const auto rank = [&](NodeId node) {
    const Vec gap = goal_.index().cellOf(node).centre() - goal_.cell().centre();
    return std::pair(dot(gap, gap), loop_.costTo(node));
  };
  const std::vector<NodeId> reached = loop_.nodes().reached();
  return goal_.index().cellOf(*std::min_element(reached.begin(), reached.end(),
                                                [&](NodeId a, NodeId b) { return rank(a) < rank(b); }));
}

std::vector<Cell> GridSearch::stopsTo(Cell cell) const {
  if (!shortcut_.stops.empty()) return shortcut_.stops;
  const std::vector<NodeId> nodes = loop_.pathTo(goal_.index().nodeOf(cell));
  std::vector<Cell> stops(nodes.size());
  for (std::size_t stop = 0; stop < nodes.size(); ++stop) stops[stop] = goal_.index().cellOf(nodes[stop]);
  if (algorithm_ == Algorithm::jps) stops = withBends(stops, costModel_.terrain().grid().rules().moves == 8);
  return stops;
}

PathResult GridSearch::pathTo(Cell cell) const {
  std::vector<Cell> stops = stopsTo(cell);
  PathResult path;
  if (algorithm_ != Algorithm::theta) {
    costModel_.describeSteps(stops, path);
    if (!smooths_) return path;
    stops = std::exchange(path, {}).cells();
  }
  costModel_.describeLines(smooths_ ? costModel_.smoothed(stops) : stops, path);
  return path;
}

void GridSearch::trace(PathResult& path) const {
  for (const NodeId node : loop_.nodes().reached()) {
    (loop_.nodes().isClosed(node) ? path.visited : path.frontier).push_back(goal_.index().cellOf(node));
  }
}

}  // namespace headoff
