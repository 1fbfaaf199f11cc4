#include "search/path_finder.hpp"

#include <algorithm>
#include <utility>

#include "search/further/further_search.hpp"
#include "search/grid_search.hpp"

namespace headoff {
namespace {

constexpr std::size_t terrainsKept = 8;
constexpr std::size_t mostCellsPreparedOnRequest = std::size_t{128} * 128;
constexpr std::int64_t nodesOfLabellingAtOnce = 4000;
constexpr std::int64_t endlessBudget = std::numeric_limits<std::int64_t>::max();

}  // namespace

struct PathFinder::Workspace {
  // What has been learnt of the map, which several finders may share.
  struct MapKnowledge {
    std::vector<std::shared_ptr<Terrain>> terrains;  // the latest used comes first
    std::shared_ptr<Landmarks> prepared;
    std::unique_ptr<Shortcuts> shortcuts;  // they come and go with those landmarks
  };

  explicit Workspace(const Grid& map) : grid(map) {}

  const std::shared_ptr<Terrain>& terrainFor(const Abilities& abilities, int size);
  std::shared_ptr<Landmarks> landmarksForSearch();
  void forgetPreparation();
  void start();
  void beginNextTarget();
  bool advanceTarget(std::int64_t& budget);
  PathResult pathOfSearch(bool found);
  void conclude(PathResult path);

  const Grid& grid;
  std::shared_ptr<MapKnowledge> known = std::make_shared<MapKnowledge>();
  // Kept apart, so that one search's `prepared` option never changes the result of another.
  std::shared_ptr<Landmarks> requested;

  // The question in hand.
  Cell from;
  Cell to;
  SearchOptions options;
  std::uint64_t stamp = 0;
  std::shared_ptr<Terrain> terrain;
  std::shared_ptr<Landmarks> landmarks;
  std::vector<Cell> targets;  // still to be searched for: the goal, or the cells equally near to it
  bool awaitsLabels = false;  // the search starts once the map has been labelled
  GridSearch search;
  std::unique_ptr<FurtherSearch> further;  // made when first needed
  PathResult result;
};

const std::shared_ptr<Terrain>& PathFinder::Workspace::terrainFor(const Abilities& abilities, int size) {
  std::vector<std::shared_ptr<Terrain>>& terrains = known->terrains;
  auto kept = std::find_if(terrains.begin(), terrains.end(), [&](const std::shared_ptr<Terrain>& one) {
    return one->mobility().size() == size && one->mobility().abilities() == abilities;
  });
  if (kept == terrains.end()) {
    if (terrains.size() == terrainsKept) terrains.pop_back();
    kept = terrains.insert(terrains.end(), std::make_shared<Terrain>(grid, abilities, size));
  }
  for (; kept != terrains.begin(); --kept) kept->swap(*(kept - 1));
  terrains.front()->refresh();
  return terrains.front();
}

void PathFinder::Workspace::forgetPreparation() {
  known->prepared = landmarks = nullptr;
  known->shortcuts = nullptr;
}

std::shared_ptr<Landmarks> PathFinder::Workspace::landmarksForSearch() {
  std::shared_ptr<Landmarks>& prepared = known->prepared;
  if (prepared && !prepared->holdFor(grid)) forgetPreparation();
  const bool passesObstacles = options.abilities.any() && !terrain->isPlain();
  if (passesObstacles || options.mistake != Mistake::none || options.algorithm == Algorithm::theta ||
      isFurtherSearch(options) || heuristicFor(grid.rules(), options) == Heuristic::zero) {
    return nullptr;
  }
  if (options.prepared && grid.symbols().size() <= mostCellsPreparedOnRequest) {
    if (!requested || !requested->measured(grid)) requested = std::make_shared<Landmarks>(*terrainFor({}, 1));
    return requested;
  }
  const bool isFree = options.algorithm == Algorithm::automatic && options.heuristic == Heuristic::automatic;
  return isFree ? prepared : nullptr;
}

void PathFinder::Workspace::start() {
  stamp = grid.stamp();
  terrain = terrainFor(options.abilities, options.size);
  result = {};
  targets.clear();
  awaitsLabels = false;
  if (!terrain->canStand(from)) {
    result.status = PathStatus::startBlocked;
    return;
  }
  std::int64_t allowance = nodesOfLabellingAtOnce;
  awaitsLabels = (terrain->canStand(to) || options.partial) && !terrain->advanceLabelling(allowance);
  if (awaitsLabels) return;
  const bool mayArrive = terrain->canStand(to) && terrain->componentOf(from) == terrain->componentOf(to);
  const bool componentsAreExact = terrain->isPlain() && options.avoid.empty();
  if (!mayArrive && options.partial && componentsAreExact) {
    targets = terrain->nearestTo(to, from);
  } else if (options.partial) {
    targets.push_back(to);
  } else {
    const AvoidedCells avoided(*terrain, options.avoid, from);
    if (!terrain->canStand(to)) result.status = PathStatus::goalBlocked;
    if (mayArrive && terrain->canStand(to)) targets.push_back(to);
  }
  if (targets.empty()) return;
  landmarks = mayArrive || componentsAreExact ? landmarksForSearch() : nullptr;
  beginNextTarget();
}

void PathFinder::Workspace::beginNextTarget() {
  if (isFurtherSearch(options)) {
    if (!further) further = makeFurtherSearch();
    further->begin(*terrain, from, targets.back(), options, search.loop().observer());
    return;
  }
  search.begin(*terrain, from, targets.back(), options, landmarks.get());
  // Whoever watches a search, or guides it, expects its nodes to be cells.
  const bool isWatched =
      options.trace || search.loop().observer() != nullptr || options.ownHeuristic != nullptr;
  if (known->shortcuts && landmarks == known->prepared && options.size == 1 && !isWatched) {
    const AvoidedCells avoided(*terrain, options.avoid, from);
    search.tryShortcuts(*known->shortcuts, from);
  }
}

// True once the search for the last of the targets has ended.
bool PathFinder::Workspace::advanceTarget(std::int64_t& budget) {
  if (isFurtherSearch(options)) {
    if (!further->advance(budget)) return false;
    conclude(further->takeResult());
    return true;
  }
  const SearchState state = search.advance(budget);
  if (state == SearchState::searching) return false;
  conclude(pathOfSearch(state == SearchState::found));
  return true;
}

PathResult PathFinder::Workspace::pathOfSearch(bool found) {
  PathResult path;
  if (found || options.partial) path = search.pathTo(found ? targets.back() : search.nearestReached());
  if (options.trace) search.trace(path);
  path.expanded = search.expanded();
  path.algorithm = search.algorithm();
  path.jumpBarrier = search.jumpBarrier();
  return path;
}

void PathFinder::Workspace::conclude(PathResult path) {
  const std::int64_t expanded = result.expanded + path.expanded;
  const bool gaveUp = result.gaveUp || path.gaveUp;
  if (!path.waypoints.empty()) {
    path.status = path.waypoints.back() == to ? PathStatus::found : PathStatus::partial;
  }
  if (path.cost + path.penalty <= result.cost + result.penalty) result = std::move(path);
  result.expanded = expanded;
  result.gaveUp = gaveUp;
  targets.pop_back();
  if (!targets.empty()) beginNextTarget();
}

PathFinder::PathFinder(const Grid& grid) : workspace_(std::make_unique<Workspace>(grid)) {}
PathFinder::~PathFinder() = default;

PathResult PathFinder::find(Cell from, Cell to, const SearchOptions& options) {
  begin(from, to, options);
  std::int64_t budget = endlessBudget;
  advance(budget);
  return result();
}

void PathFinder::begin(Cell from, Cell to, const SearchOptions& options) {
  workspace_->from = from;
  workspace_->to = to;
  workspace_->options = options;
  workspace_->start();
}

bool PathFinder::advance(std::int64_t& budget) {
  Workspace& work = *workspace_;
  if (!work.targets.empty() && work.stamp != work.grid.stamp()) work.start();
  while (work.awaitsLabels) {
    work.terrain->refresh();
    if (!work.terrain->advanceLabelling(budget)) return false;
    work.start();
  }
  if (work.targets.empty()) return true;
  work.terrain->refresh();
  const AvoidedCells avoided(*work.terrain, work.options.avoid, work.from);
  while (!work.targets.empty()) {
    if (!work.advanceTarget(budget)) return false;
  }
  return true;
}

PathResult PathFinder::result() const { return workspace_->result; }

bool PathFinder::connected(Cell a, Cell b, const Abilities& abilities) {
  Terrain& terrain = *workspace_->terrainFor(abilities, 1);
  return terrain.canStand(a) && terrain.canStand(b) && terrain.componentOf(a) == terrain.componentOf(b);
}

std::vector<double> PathFinder::distancesFrom(Cell from, const SearchOptions& options) {
  Workspace& work = *workspace_;
  work.targets.clear();
  work.awaitsLabels = false;
  std::vector<double> distances(work.grid.symbols().size(), infinity);
  Terrain& terrain = *work.terrainFor(options.abilities, options.size);
  if (!terrain.canStand(from)) return distances;
  const AvoidedCells avoided(terrain, options.avoid, from);
  const SearchOptions flood{.algorithm = Algorithm::dijkstra, .size = options.size, .caution = 0};
  work.search.begin(terrain, from, {-1, -1}, flood, nullptr);
  std::int64_t budget = endlessBudget;
  work.search.advance(budget);
  for (NodeId node = 0; node < distances.size(); ++node) distances[node] = work.search.loop().costTo(node);
  return distances;
}

void PathFinder::prepare() {
  Workspace& work = *workspace_;
  if (work.known->prepared && work.known->prepared->measured(work.grid)) return;
  // The old tables are freed before the new ones are made.
  work.targets.clear();
  work.awaitsLabels = false;
  work.forgetPreparation();
  Terrain& terrain = *work.terrainFor({}, 1);
  // In this order, the landmarks can have the memory that building the shortcuts took.
  std::unique_ptr<Shortcuts> shortcuts = buildShortcuts(terrain);
  work.known->prepared = work.landmarks =
      std::make_shared<Landmarks>(terrain, shortcuts ? shortcuts->bytes() : 0);
  work.known->shortcuts = std::move(shortcuts);
}

Preparation PathFinder::preparation() {
  Workspace& work = *workspace_;
  if (!work.landmarks || !work.landmarks->holdFor(work.grid)) return {};
  const bool hasShortcuts = work.known->shortcuts && work.landmarks == work.known->prepared;
  return {work.landmarks->cells(),
          work.landmarks->bytes() + (hasShortcuts ? work.known->shortcuts->bytes() : 0)};
}

double PathFinder::landmarkDistance(int landmark, Cell cell) const {
  const Workspace& work = *workspace_;
  const bool exists = work.landmarks && landmark >= 0 && landmark < work.landmarks->cells().size();
  return exists ? work.landmarks->costFrom(landmark, cell) : infinity;
}

void PathFinder::shareWith(const PathFinder& other) { workspace_->known = other.workspace_->known; }

Terrain& PathFinder::terrainFor(const SearchOptions& options) {
  return *workspace_->terrainFor(options.abilities, options.size);
}

void PathFinder::setObserver(SearchObserver* observer) { workspace_->search.loop().setObserver(observer); }

Algorithm PathFinder::algorithmUsed() const {
  const Workspace& work = *workspace_;
  return isFurtherSearch(work.options) ? work.options.algorithm : work.search.algorithm();
}

}  // namespace headoff
