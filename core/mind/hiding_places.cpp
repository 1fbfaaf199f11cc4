#include "mind/hiding_places.hpp"

#include "search/best_first.hpp"
#include "space/vision.hpp"

namespace headoff {
namespace {

constexpr std::size_t mostNearbyCells = 10000;

struct NearbyCellSpace {
  Mobility mobility;
  double greatestCost;
  std::vector<NearbyCell> found;

  static double estimate(NodeId /*node*/) { return 0; }
  bool isGoal(NodeId /*node*/) const { return found.size() >= mostNearbyCells; }

  void expand(Expansion from, auto reach) {
    const Grid& grid = mobility.grid();
    const Cell cell = grid.cellAt(static_cast<int>(from.node));
    found.push_back({cell, from.cost});
    mobility.forEachStep(cell, [&](Cell next, double cost) {
      if (from.cost + cost <= greatestCost) reach(grid.indexOf(next), from.cost + cost);
    });
  }
};

Request<std::vector<NearbyCell>> explore(NearbyCellSpace space, NodeId start) {
  BestFirst search;
  search.reset();
  search.addStart(space, start);
  co_await inInstalments(
      [&](Budget& budget) { return search.advance(space, budget) != SearchState::searching; });
  co_return std::move(space.found);
}

}  // namespace

Request<std::vector<NearbyCell>> cellsWithin(Mobility mobility, Cell from, double greatestCost) {
  if (!mobility.canStand(from)) return std::vector<NearbyCell>{};
  return explore({mobility, greatestCost, {}}, mobility.grid().indexOf(from));
}

bool hidesFrom(const Grid& grid, Cell cell, Vec threat) {
  const Eyeline eyeline = isBesideLowCover(grid, cell) ? Eyeline::crouching : Eyeline::standing;
  return !isInView(grid, threat, cell.centre(), eyeline);
}

Request<std::optional<NearbyCell>> findCover(const Grid& grid, std::vector<NearbyCell> cells, Vec threat) {
  for (const NearbyCell& nearby : cells) {
    if (hidesFrom(grid, nearby.cell, threat)) co_return nearby;
    co_await Spend{costOfALook(threat, nearby.cell.centre())};
  }
  co_return std::nullopt;
}

Request<std::vector<Cell>> findPlacesToSearch(const Grid& grid, std::vector<NearbyCell> cells, Vec eye) {
  std::vector<Cell> hidden;
  std::vector<Cell> open;
  for (const NearbyCell& nearby : cells) {
    if (nearby.cost == 0) continue;
    const bool isOpen = isInView(grid, eye, nearby.cell.centre(), Eyeline::crouching);
    (isOpen ? open : hidden).push_back(nearby.cell);
    co_await Spend{costOfALook(eye, nearby.cell.centre())};
  }
  if (hidden.empty()) co_return open;
  co_return hidden;
}

}  // namespace headoff
