#include "mesh/grid_mesh.hpp"

#include "base/sort.hpp"
#include "mesh/regions.hpp"
#include "space/sight.hpp"

namespace headoff::navmesh {
namespace {

// A node is a place in a sorted list of cells.
struct StepsAmong {
  Mobility mobility;
  std::vector<int> cells;
  Cell goal;

  Cell cellOf(NodeId node) const { return mobility.grid().cellAt(cells[node]); }
  NodeId nodeOf(Cell cell) const {
    const int index = mobility.grid().indexOf(cell);
    const auto found = std::lower_bound(cells.begin(), cells.end(), index);
    return found != cells.end() && *found == index ? static_cast<NodeId>(found - cells.begin()) : noNode;
  }

  static double estimate(NodeId /*node*/) { return 0; }
  bool isGoal(NodeId node) const { return cellOf(node) == goal; }
  void expand(Expansion from, auto reach) const {
    mobility.forEachStep(cellOf(from.node), [&](Cell next, double cost) {
      if (const NodeId node = nodeOf(next); node != noNode) reach(node, from.cost + cost);
    });
  }
};

}  // namespace

Unevenness unevennessOf(const Grid& grid, const SearchOptions& options) {
  if (options.size > 1) return Unevenness::size;
  if (options.caution > 0 && !options.exposed.empty()) return Unevenness::danger;
  const Grid::Costs* costs = grid.ownCosts();
  if (costs != nullptr && costs->cheapest < costs->dearest) return Unevenness::costs;
  const Tile* first = nullptr;
  for (std::size_t symbol = 0; symbol < grid.legend().size(); ++symbol) {
    const Tile& tile = grid.legend()[symbol];
    if (grid.count(static_cast<char>(symbol)) == 0 || entryCost(tile, options.abilities) == infinity)
      continue;
    if (first == nullptr) first = &tile;
    if (!tile.isOpen()) return Unevenness::obstacles;
    if (tile.oneWay != Cell{}) return Unevenness::oneWay;
    if (costs == nullptr && tile.cost != first->cost) return Unevenness::costs;
    if (tile.floor != first->floor && !options.abilities.has(Mode::fly)) return Unevenness::heights;
    if (tile.danger > 0 && options.caution > 0) return Unevenness::danger;
  }
  return Unevenness::none;
}

Region regionOf(const Grid& grid, const Abilities& abilities) {
  std::array<bool, std::tuple_size_v<Legend>> isOpen{};
  for (std::size_t symbol = 0; symbol < isOpen.size(); ++symbol) {
    isOpen[symbol] = entryCost(grid.legend()[symbol], abilities) < infinity;
  }
  return regionOf(grid.width(), grid.height(), [&](Cell cell) { return isOpen[grid.symbol(cell)]; });
}

MeshPath GridMeshFinder::find(Cell from, Cell to, const SearchOptions& options) {
  std::vector<Cell> avoided = options.avoid;
  std::erase(avoided, from);
  if (!search_ || stamp_ != grid_.stamp() || avoided_ != avoided || abilities_ != options.abilities) {
    search_ = nullptr;
    stamp_ = grid_.stamp();
    avoided_ = std::move(avoided);
    abilities_ = options.abilities;
    meshed_ = grid_;
    for (const Cell cell : avoided_) meshed_->set(cell, Grid::solid);
    mesh_ = std::make_unique<Mesh>(regionOf(*meshed_, abilities_));
    search_ = std::make_unique<Polyanya>(*mesh_);
  }
  return search_->find(from.centre(), to.centre());
}

std::vector<Cell> GridMeshFinder::stepsUnder(const MeshPath& path) {
  if (!meshed_ || path.waypoints.empty()) return {};
  StepsAmong space{Mobility(*meshed_, abilities_), {}, nearestCell(path.waypoints.back())};
  Vec last = path.waypoints.front();
  for (const Vec point : path.waypoints) {
    for (const Cell cell : cellsTouched(std::exchange(last, point), point)) {
      if (grid_.contains(cell)) space.cells.push_back(grid_.indexOf(cell));
    }
  }
  sortAll(space.cells);
  std::vector<Cell> steps;
  if (!stepSearch_.run(space, space.nodeOf(nearestCell(path.waypoints.front())))) return steps;
  for (const NodeId node : stepSearch_.pathTo(stepSearch_.goal())) steps.push_back(space.cellOf(node));
  return steps;
}

}  // namespace headoff::navmesh
