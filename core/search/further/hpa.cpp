#include "search/further/hpa.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr std::size_t mostCellsWithEntrancesListed = std::size_t{256} * 256;

// The steps that stay inside a box. With a target off the map, a search of them is a flood.
struct StepsWithin {
  const GridProblem& problem;
  CellBox box;
  Sense sense;
  GridGoal target;

  double estimate(NodeId node) const { return target.estimate(node); }
  bool isGoal(NodeId node) const { return node == target.node(); }
  void expand(Expansion from, auto reach) const {
    problem.forEachStep(from.node, sense, [&](NodeId next, double step) {
      if (box.contains(problem.cellOf(next))) reach(next, from.cost + step);
    });
  }
};

class Hierarchy {
 public:
  Hierarchy(const GridProblem& problem, ClusterGraph& clusters) : problem_(problem), clusters_(clusters) {}

  Request<Finding> search();

  // The abstract graph, as a search space.
  double estimate(NodeId node) const { return problem_.estimate(node); }
  static bool isGoal(NodeId /*node*/) { return true; }
  void expand(Expansion from, auto reach) const {
    const Cluster& cluster = clusterOf(from.node);
    const auto own = cluster.entrances.find(from.node);
    const double* cost = (from.node == problem_.start() ? fromStart_ : own->second.costs).data();
    for (const auto& [node, entrance] : cluster.entrances) {
      if (node != from.node && node != problem_.goal() && *cost < infinity) reach(node, from.cost + *cost);
      ++cost;
    }
    if (toGoal_.costTo(from.node) < infinity) reach(problem_.goal(), from.cost + toGoal_.costTo(from.node));
    if (own == cluster.entrances.end()) return;
    for (const Cluster::Crossing& crossing : own->second.crossings) {
      reach(crossing.to, from.cost + crossing.cost);
    }
  }

 private:
  Cluster& clusterOf(NodeId node) const { return clusters_.clusterAround(problem_, problem_.cellOf(node)); }
  CellBox boxOfLastLeg() const;
  Request<> searchWithin(BestFirst& loop, StepsWithin steps, NodeId from) const;
  Request<> flood(BestFirst& loop, CellBox box, Sense sense, NodeId from) const;
  Request<std::vector<double>> costsToEntrances(NodeId from);
  Request<> measure(NodeId entrance);
  Request<> addLeg(NodeId from, NodeId to, Finding& finding);
  Request<> listEntrances(Finding& finding) const;

  const GridProblem& problem_;
  ClusterGraph& clusters_;
  BestFirst local_;
  BestFirst toGoal_;
  std::vector<double> fromStart_;
};

// Ends in neighbouring clusters are also joined directly, or a short trip could go far round by an entrance.
CellBox Hierarchy::boxOfLastLeg() const {
  const CellBox a = clusters_.boxAround(problem_, problem_.from());
  const CellBox b = clusters_.boxAround(problem_, problem_.to());
  if (chebyshevDistance(a.first, b.first) > problem_.options().clusterSize) return b;
  return {{std::min(a.first.x, b.first.x), std::min(a.first.y, b.first.y)},
          {std::max(a.last.x, b.last.x), std::max(a.last.y, b.last.y)}};
}

Request<> Hierarchy::searchWithin(BestFirst& loop, StepsWithin steps, NodeId from) const {
  loop.reset({.reopens = false});
  loop.addStart(steps, from);
  co_await inInstalments(
      [&](Budget& budget) { return loop.advance(steps, budget) != SearchState::searching; });
  co_await Spend{loop.expanded() * (problem_.priceOfANode() - 1)};
  co_return {};
}

Request<> Hierarchy::flood(BestFirst& loop, CellBox box, Sense sense, NodeId from) const {
  const GridGoal nowhere(problem_.terrain(), {-1, -1}, Heuristic::zero);
  return searchWithin(loop, {problem_, box, sense, nowhere}, from);
}

Request<std::vector<double>> Hierarchy::costsToEntrances(NodeId from) {
  const Cluster& cluster = clusterOf(from);
  co_await flood(local_, cluster.box, Sense::forwards, from);
  std::vector<double> costs;
  costs.reserve(cluster.entrances.size());
  for (const auto& [node, entrance] : cluster.entrances) costs.push_back(local_.costTo(node));
  co_return costs;
}

Request<> Hierarchy::measure(NodeId entrance) {
  std::vector<double>& costs = clusterOf(entrance).entrances[entrance].costs;
  if (costs.empty()) costs = co_await costsToEntrances(entrance);
  co_return {};
}

// Appends the cells after `from`.
Request<> Hierarchy::addLeg(NodeId from, NodeId to, Finding& finding) {
  const CellBox box = clusterOf(from).box;
  const Cell start = problem_.cellOf(from);
  const Cell end = problem_.cellOf(to);
  std::vector<NodeId> nodes{from, to};
  const bool isNextDoor = signOf(end - start) == end - start && !box.contains(end);
  const double crossing = isNextDoor ? problem_.stepCost(start, end) : infinity;
  if (to == problem_.goal() && toGoal_.costTo(from) <= crossing) {
    nodes = toGoal_.pathTo(from);
    std::ranges::reverse(nodes);
  } else if (!isNextDoor) {
    const Terrain& terrain = problem_.terrain();
    const GridGoal target(terrain, end, heuristicFor(terrain.grid().rules(), {}));
    const StepsWithin steps{problem_, box, Sense::forwards, target};
    co_await searchWithin(local_, steps, from);
    finding.expanded += local_.expanded();
    nodes = local_.pathTo(to);
  }
  const std::vector<Cell> cells = problem_.cellsOf(nodes);
  finding.path.insert(finding.path.end(), cells.begin() + 1, cells.end());
  co_return {};
}

Request<> Hierarchy::listEntrances(Finding& finding) const {
  const Grid& grid = problem_.terrain().grid();
  if (!problem_.options().trace || grid.symbols().size() > mostCellsWithEntrancesListed) co_return {};
  const int side = problem_.options().clusterSize;
  for (int y = 0; y < grid.height(); y += side) {
    for (int x = 0; x < grid.width(); x += side) {
      for (const auto& [node, entrance] : clusterOf(problem_.nodeOf({x, y})).entrances) {
        finding.entrances.push_back(problem_.cellOf(node));
      }
      co_await Spend{side * problem_.priceOfANode()};
    }
  }
  co_return {};
}

Request<Finding> Hierarchy::search() {
  clusters_.suit(problem_);
  co_await flood(toGoal_, boxOfLastLeg(), Sense::backwards, problem_.goal());
  fromStart_ = co_await costsToEntrances(problem_.start());
  Finding finding{.expanded = toGoal_.expanded() + local_.expanded()};

  BestFirst loop;
  loop.reset(problem_.ordering());
  loop.addStart(*this, problem_.start());
  loop.setObserver(problem_.observer());
  NodeId node = takeNext(loop, *this);
  for (; node != noNode && node != problem_.goal(); node = takeNext(loop, *this)) {
    if (node != problem_.start()) co_await measure(node);
    loop.expandGoal(*this);
    co_await Spend{1};
  }
  finding.expanded += loop.expanded();
  finding.trace(problem_, loop.nodes());
  co_await listEntrances(finding);
  if (node == noNode) co_return finding;

  const std::vector<NodeId> stops = loop.pathTo(node);
  finding.path.push_back(problem_.from());
  for (std::size_t leg = 1; leg < stops.size(); ++leg) co_await addLeg(stops[leg - 1], stops[leg], finding);
  co_return finding;
}

}  // namespace

Request<Finding> searchOverClusters(const GridProblem& problem, ClusterGraph& clusters) {
  Hierarchy hierarchy(problem, clusters);
  co_return co_await hierarchy.search();
}

}  // namespace headoff
