#include "motion/steering/clearance.hpp"

namespace headoff {
namespace {

// A disc slides round any corner that its centre misses. The margin is wider than isClear's samples lie
// apart.
bool isPassable(Vec from, Vec to, const Clearance& clearance, const Walls& walls) {
  const double margin = 0.13 + (clearance.size() - 1) / 2.0;
  return walls.isClear(from, to, margin);
}

bool addStep(std::vector<Vec>& way, Vec to, const Clearance& clearance, const Walls& walls) {
  const Vec from = way.back();
  for (const Vec via : {from, Vec{to.x, from.y}, Vec{from.x, to.y}}) {
    if (!isPassable(from, via, clearance, walls) || !isPassable(via, to, clearance, walls)) continue;
    if (via != from) way.push_back(via);
    way.push_back(to);
    return true;
  }
  return false;
}

}  // namespace

std::optional<Cell> Clearance::freeCornerAt(Vec centre, const Mobility& mobility) const {
  if (mobility.canStand(cornerAt(centre))) return cornerAt(centre);
  std::optional<Cell> best;
  for (int y = 0; y < size_; ++y) {
    for (int x = 0; x < size_; ++x) {
      const Cell corner = nearestCell(centre) - Cell{x, y};
      const bool isNearer = !best || distance(centreOf(corner), centre) < distance(centreOf(*best), centre);
      if (isNearer && mobility.canStand(corner)) best = corner;
    }
  }
  return best;
}

MoveRules rulesForDiscs(const Grid& grid) {
  return {.moves = Walls(Mobility(grid)).hasOneWays() ? 4 : grid.rules().moves};
}

Grid gridForDiscs(const Grid& grid) {
  const MoveRules rules = rulesForDiscs(grid);
  if (rules == grid.rules()) return grid;
  return {grid.width(), grid.height(), std::string(grid.symbols()), rules, grid.legend()};
}

std::optional<std::vector<Vec>> roundCorners(const PathResult& path, bool keepsEveryCell,
                                             const Clearance& clearance, const Walls& walls) {
  const std::vector<Cell> cells = path.cells();
  std::vector<Vec> way{clearance.centreOf(cells.front())};
  std::size_t step = 0;
  for (const Cell waypoint : keepsEveryCell ? cells : path.waypoints) {
    const Vec point = clearance.centreOf(waypoint);
    if (point == way.back()) continue;
    const bool isStraight = isPassable(way.back(), point, clearance, walls);
    while (cells[step] != waypoint && step + 1 < cells.size()) {
      ++step;
      if (!isStraight && !addStep(way, clearance.centreOf(cells[step]), clearance, walls))
        return std::nullopt;
    }
    if (isStraight) way.push_back(point);
  }
  return way;
}

}  // namespace headoff
