#include "game/grid_queries.hpp"

#include <algorithm>

#include "base/sort.hpp"
#include "game/aimed_chase.hpp"
#include "game/bounding_box.hpp"
#include "game/checks.hpp"
#include "game/grid_catch.hpp"
#include "game/mesh_catch.hpp"
#include "mesh/grid_mesh.hpp"

namespace headoff::game {
namespace {

class RangeGuide : public FloodGuide {
 public:
  explicit RangeGuide(double maxCost) : maxCost_(maxCost) {}

  bool settle(Cell cell, double cost) override {
    // Each step's cost is rounded to 2^-32.
    constexpr double rounding = 1e-7;
    if (cost > maxCost_ + rounding) return true;
    range.cells.push_back(cell);
    range.costs.push_back(cost);
    return false;
  }

  Range range;

 private:
  double maxCost_;
};

// Heads for the nearest of a few goals, or for the box round many.
class GoalsGuide : public FloodGuide {
 public:
  GoalsGuide(const Terrain& terrain, std::vector<int> goals) : terrain_(terrain), goals_(std::move(goals)) {
    constexpr std::size_t mostAimedAt = 16;
    sortAll(goals_);
    for (const int goal : goals_) {
      if (boxes_.empty() || goals_.size() <= mostAimedAt) boxes_.emplace_back();
      boxes_.back().add(terrain.grid().cellAt(goal));
    }
  }

  double estimate(Cell cell) const override {
    double least = infinity;
    for (const BoundingBox& box : boxes_) least = std::min(least, box.costFrom(cell, terrain_));
    return least;
  }
  bool settle(Cell cell, double /*cost*/) override {
    last = cell;
    return std::binary_search(goals_.begin(), goals_.end(), terrain_.grid().indexOf(cell));
  }

  Cell last;

 private:
  const Terrain& terrain_;
  std::vector<int> goals_;
  std::vector<BoundingBox> boxes_;
};

SearchOptions withoutDanger(const SearchOptions& options) { return {.size = options.size, .caution = 0}; }

}  // namespace

Flow::Entry Flow::at(Cell cell) const {
  const bool isInside =
      cell.x >= corner.x && cell.y >= corner.y && cell.x < corner.x + size.x && cell.y < corner.y + size.y;
  return isInside ? entries[(cell.y - corner.y) * size.x + cell.x - corner.x] : Entry{};
}

struct GridQueries::State {
  explicit State(const Grid& map) : grid(map), finder(map) {}

  Terrain& terrainFor(const SearchOptions& options) {
    checkSearchOptions(options);
    return finder.terrainFor(options);
  }
  navmesh::InterceptionSearch& meshSearchFor(const Abilities& abilities);

  const Grid& grid;
  PathFinder finder;
  GridFlood flood;

  std::uint64_t meshStamp = 0;
  Abilities meshAbilities;
  std::unique_ptr<navmesh::Mesh> mesh;
  std::unique_ptr<navmesh::InterceptionSearch> meshSearch;
};

navmesh::InterceptionSearch& GridQueries::State::meshSearchFor(const Abilities& abilities) {
  if (!meshSearch || meshStamp != grid.stamp() || meshAbilities != abilities) {
    meshSearch = nullptr;
    mesh = std::make_unique<navmesh::Mesh>(navmesh::regionOf(grid, abilities));
    meshSearch = std::make_unique<navmesh::InterceptionSearch>(*mesh);
    meshStamp = grid.stamp();
    meshAbilities = abilities;
  }
  return *meshSearch;
}

GridQueries::GridQueries(const Grid& grid) : state_(std::make_unique<State>(grid)) {}
GridQueries::~GridQueries() = default;

PathFinder& GridQueries::finder() { return state_->finder; }

Range GridQueries::reachable(Cell from, double maxCost, const SearchOptions& options) {
  checkCell(state_->grid, from, "from");
  checkBound(maxCost, "options.maxCost");
  Terrain& terrain = state_->terrainFor(options);
  if (!terrain.canStand(from)) return {};
  const AvoidedCells avoided(terrain, options.avoid, from);
  RangeGuide guide(maxCost);
  state_->flood.begin(terrain, withoutDanger(options), guide);
  state_->flood.addStart(from);
  state_->flood.run();
  return std::move(guide.range);
}

Flow GridQueries::flowField(std::span<const Cell> goals, double maxCost, const SearchOptions& options) {
  for (const Cell goal : goals) checkCell(state_->grid, goal, "goals");
  checkBound(maxCost, "options.maxCost");
  Terrain& terrain = state_->terrainFor(options);
  const AvoidedCells avoided(terrain, options.avoid, {-1, -1});
  GridFlood& flood = state_->flood;
  RangeGuide guide(maxCost);
  flood.begin(terrain, withoutDanger(options), guide, GridFlood::Direction::inwards);
  for (const Cell goal : goals) {
    if (terrain.canStand(goal)) flood.addStart(goal);
  }
  flood.run();

  const Range& reached = guide.range;
  if (reached.cells.empty()) return {};
  BoundingBox box;
  for (const Cell cell : reached.cells) box.add(cell);
  Flow flow{box.first, box.last - box.first + Cell{1, 1}, {}};
  flow.entries.resize(static_cast<std::size_t>(flow.size.x) * flow.size.y);
  for (std::size_t index = 0; index < reached.cells.size(); ++index) {
    const Cell cell = reached.cells[index];
    const Cell within = cell - flow.corner;
    flow.entries[within.y * flow.size.x + within.x] = {reached.costs[index], flood.parentOf(cell) - cell};
  }
  return flow;
}

NearestGoal GridQueries::findNearest(Cell from, std::span<const Cell> goals, const SearchOptions& options) {
  const Grid& grid = state_->grid;
  checkCell(grid, from, "from");
  for (const Cell goal : goals) checkCell(grid, goal, "goals");
  Terrain& terrain = state_->terrainFor(options);
  if (!terrain.canStand(from)) return {{.status = PathStatus::startBlocked}};
  std::vector<int> connected;
  for (const Cell goal : goals) {
    if (terrain.componentOf(goal) == terrain.componentOf(from)) connected.push_back(grid.indexOf(goal));
  }

  const AvoidedCells avoided(terrain, options.avoid, from);
  const auto isOpen = [&](Cell goal) { return terrain.canStand(goal); };
  if (!goals.empty() && std::ranges::none_of(goals, isOpen)) return {{.status = PathStatus::goalBlocked}};
  std::erase_if(connected, [&](int goal) { return !isOpen(grid.cellAt(goal)); });
  if (connected.empty()) return {};

  GridFlood& flood = state_->flood;
  GoalsGuide guide(terrain, std::move(connected));
  flood.begin(terrain, options, guide);
  flood.addStart(from);
  NearestGoal nearest;
  if (flood.run()) {
    nearest.path = flood.pathTo(guide.last, options.smooth);
    nearest.goal = static_cast<int>(std::ranges::find(goals, guide.last) - goals.begin());
  }
  nearest.path.expanded = flood.expanded();
  return nearest;
}

Interception GridQueries::intercept(const Chase& chase, const Tactics& tactics) {
  checkChase(chase);
  State& state = *state_;
  const SearchOptions unit{.abilities = tactics.search.abilities, .caution = 0};
  Terrain& terrain = state.terrainFor(unit);
  if (tactics.method != Method::earliest) return chaseByAiming(terrain, state.finder, chase, tactics);
  if (!tactics.anyAngle || !terrain.isUniform()) return catchOnGrid(terrain, state.flood, chase);
  navmesh::InterceptionSearch& search = state.meshSearchFor(unit.abilities);
  return catchOnMesh(*state.mesh, search, chase, terrain.cheapestCost());
}

}  // namespace headoff::game
