#include "search/path_finder.hpp"

#include <algorithm>
#include <optional>

#include "search/best_first.hpp"
#include "search/grid_metric.hpp"
#include "search/terrain.hpp"

namespace headoff {
namespace {

struct Steps {
  const Terrain* terrain;
  GridGoal goal;
  bool counts;

  double estimate(NodeId node) const { return goal.estimate(node); }
  bool isGoal(NodeId node) const { return node == goal.node(); }
  void expand(Expansion from, auto reach) const {
    const Cell cell = goal.index().cellOf(from.node);
    for (int move = 0; move < terrain->grid().rules().moves; ++move) {
      const Cell to = cell + moveOffsets[move];
      const double cost = terrain->stepCost(cell, to);
      if (cost < infinity) reach(goal.index().nodeOf(to), from.cost + (counts ? 1 : snapped(cost)));
    }
  }
};

}  // namespace

std::vector<Cell> PathResult::cells() const {
  if (!steps.empty() || waypoints.empty()) return steps;
  std::vector<Cell> all{waypoints.front()};
  for (const Cell next : waypoints) {
    while (all.back() != next) {
      const Cell rest = next - all.back();
      all.push_back(all.back() + Cell{std::clamp(rest.x, -1, 1), std::clamp(rest.y, -1, 1)});
    }
  }
  return all;
}

struct PathFinder::Workspace {
  const Grid& grid;
  std::optional<Terrain> cached;
  BestFirst search;
  Steps steps{};
  Cell from, to;
  SearchOptions options;
  PathResult result;
  bool done = true;

  Terrain& terrain(const Abilities& abilities, int size) {
    if (!cached || cached->mobility().abilities() != abilities || cached->mobility().size() != size) {
      cached.emplace(grid, abilities, size);
    }
    cached->refresh();
    return *cached;
  }

  void finish(NodeId last) {
    const auto rank = [&](NodeId node) {
      return std::pair(distance(grid.cellAt(node).centre(), to.centre()), search.costTo(node));
    };
    result.expanded = search.expanded();
    result.status = last != noNode    ? PathStatus::found
                    : options.partial ? PathStatus::partial
                                      : PathStatus::unreachable;
    for (const NodeId node : search.nodes().reached()) {
      if (options.trace)
        (search.nodes().isClosed(node) ? result.visited : result.frontier).push_back(grid.cellAt(node));
      if (options.partial && (last == noNode || rank(node) < rank(last))) last = node;
    }
    if (last == noNode) return;
    result.cost = 0;
    for (const NodeId node : search.pathTo(last)) {
      if (!result.waypoints.empty())
        result.cost += cached->mobility().stepCost(result.waypoints.back(), grid.cellAt(node));
      result.waypoints.push_back(grid.cellAt(node));
    }
  }
};

PathFinder::PathFinder(const Grid& grid) : workspace_(new Workspace{grid}) {}
PathFinder::~PathFinder() = default;

PathResult PathFinder::find(Cell from, Cell to, const SearchOptions& options) {
  begin(from, to, options);
  std::int64_t budget = std::numeric_limits<std::int64_t>::max();
  advance(budget);
  return result();
}

void PathFinder::begin(Cell from, Cell to, const SearchOptions& options) {
  Workspace& w = *workspace_;
  Terrain& terrain = w.terrain(options.abilities, options.size);
  w.from = from;
  w.to = to;
  w.options = options;
  w.result = {};
  w.done = true;
  if (!terrain.canStand(from)) {
    w.result.status = PathStatus::startBlocked;
  } else if (!options.partial && !terrain.canStand(to)) {
    w.result.status = PathStatus::goalBlocked;
  } else if (options.partial || terrain.componentOf(from) == terrain.componentOf(to)) {
    w.done = false;
    w.steps = {&terrain,
               w.grid.contains(to) ? GridGoal{w.grid.width(), to, heuristicFor(w.grid.rules(), options),
                                              terrain.cheapestCost()}
                                   : GridGoal::none(w.grid.width()),
               options.algorithm == Algorithm::bfs};
    w.search.reset({options.algorithm == Algorithm::greedy ? 0.0 : 1.0, options.weight, false, 1.0 / 256});
    w.search.addStart(w.steps, w.grid.indexOf(from));
  }
}

bool PathFinder::advance(std::int64_t& budget) {
  Workspace& w = *workspace_;
  if (w.done) return true;
  Terrain& terrain = w.terrain(w.options.abilities, w.options.size);
  terrain.avoid(w.options.avoid, w.from);
  w.done = w.search.advance(w.steps, budget) != SearchState::searching;
  terrain.avoid({}, {});
  if (w.done) w.finish(w.search.goal());
  return w.done;
}

PathResult PathFinder::result() const { return workspace_->result; }
void PathFinder::setObserver(SearchObserver* observer) { workspace_->search.setObserver(observer); }

bool PathFinder::connected(Cell a, Cell b, const Abilities& abilities) {
  Terrain& terrain = workspace_->terrain(abilities, 1);
  return terrain.canStand(a) && terrain.canStand(b) && terrain.componentOf(a) == terrain.componentOf(b);
}

}  // namespace headoff

namespace headoff {
void PathFinder::prepare() {}
Preparation PathFinder::preparation() { return {}; }
double PathFinder::landmarkDistance(int, Cell) const { return infinity; }
Algorithm PathFinder::algorithmUsed() const { return workspace_->options.algorithm; }
std::vector<double> PathFinder::distancesFrom(Cell from, const SearchOptions& options) {
  SearchOptions all = options;
  all.partial = true;
  find(from, {-1, -1}, all);
  std::vector<double> distances(workspace_->grid.symbols().size());
  for (NodeId node = 0; node < distances.size(); ++node) distances[node] = workspace_->search.costTo(node);
  return distances;
}
}  // namespace headoff
