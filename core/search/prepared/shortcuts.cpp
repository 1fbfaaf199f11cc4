#include "search/shortcuts.hpp"

#include <utility>

#include "search/jump_points.hpp"
#include "search/prepared/hierarchy.hpp"
#include "search/prepared/subgoals.hpp"

namespace headoff {
namespace prepared {
namespace {

constexpr std::size_t mostCells = 1 << 24;

class SubgoalHierarchy final : public Shortcuts {
 public:
  SubgoalHierarchy(const Terrain& terrain, Subgoals subgoals, CornerGraph graph, Contracted contracted)
      : subgoals_(std::move(subgoals)),
        hierarchy_(std::move(graph), std::move(contracted)),
        stamp_(terrain.grid().stamp()),
        groundCost_(terrain.cheapestCost()) {}

  ShortcutPath find(Cell from, Cell to, const CostModel& costModel) override {
    ShortcutPath path{{from}, 1};
    if (!subgoals_.isDirect(from, to)) {
      subgoals_.findEntrances(from, fromStart_);
      subgoals_.findEntrances(to, fromGoal_);
      const std::vector<Place> corners = hierarchy_.find(fromStart_, fromGoal_);
      path.expanded += hierarchy_.visited();
      if (corners.empty()) return {{}, path.expanded};
      path.stops.reserve(corners.size() + 2);
      for (const Place corner : corners) {
        const Cell cell = cellAt(corner);
        if (cell != from) path.stops.push_back(cell);
      }
    }
    if (path.stops.back() != to) path.stops.push_back(to);
    path.stops = withBends(path.stops, subgoals_.hasDiagonals());
    if (!costsAsBefore(path.stops, costModel)) path.stops.clear();
    return path;
  }

  std::size_t bytes() const override { return subgoals_.bytes() + hierarchy_.bytes(); }

 private:
  bool costsAsBefore(const std::vector<Cell>& stops, const CostModel& costModel) const {
    const Terrain& terrain = costModel.terrain();
    const bool onlyWallsMatter =
        terrain.isUniform() && terrain.cheapestCost() == groundCost_ && !costModel.hasPenalties();
    if (onlyWallsMatter && terrain.grid().stamp() == stamp_ && !terrain.isAvoiding()) return true;
    for (std::size_t leg = 1; leg < stops.size(); ++leg) {
      const int move = moveTowards(stops[leg] - stops[leg - 1]);
      const double cost = groundCost_ * (move < 4 ? 1 : sqrt2);
      for (Cell cell = stops[leg - 1]; cell != stops[leg]; cell = cell + moveOffsets[move]) {
        const Cell next = cell + moveOffsets[move];
        const bool holds = onlyWallsMatter
                               ? (terrain.legalMoves(cell) >> move & 1) != 0
                               : terrain.stepCost(cell, next) == cost && costModel.penalty(next) == 0;
        if (!holds) return false;
      }
    }
    return true;
  }

  Subgoals subgoals_;
  Hierarchy hierarchy_;
  std::uint64_t stamp_;
  double groundCost_;
  std::vector<Edge> fromStart_;
  std::vector<Edge> fromGoal_;
};

}  // namespace
}  // namespace prepared

std::unique_ptr<Shortcuts> buildShortcuts(const Terrain& terrain) {
  if (!terrain.isUniform() || terrain.grid().symbols().size() > prepared::mostCells) return nullptr;
  prepared::Subgoals subgoals(terrain);
  std::optional<prepared::CornerGraph> graph = subgoals.graph();
  std::optional<prepared::Contracted> contracted = graph ? prepared::contract(*graph) : std::nullopt;
  if (!contracted) return nullptr;
  return std::make_unique<prepared::SubgoalHierarchy>(terrain, std::move(subgoals), std::move(*graph),
                                                      std::move(*contracted));
}

}  // namespace headoff
