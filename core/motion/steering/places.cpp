#include "motion/steering/places.hpp"

#include <algorithm>
#include <set>

namespace headoff {
namespace {

void addCellsTooNear(const Place& place, double radius, const Grid& grid, std::set<int>& cells) {
  const double reach = place.radius + radius + 0.05;
  const int range = static_cast<int>(reach) + 1;
  for (int y = -range; y <= range; ++y) {
    for (int x = -range; x <= range; ++x) {
      const Cell cell = nearestCell(place.at) + Cell{x, y};
      if (grid.contains(cell) && distance(cell.centre(), place.at) < reach) cells.insert(grid.indexOf(cell));
    }
  }
}

}  // namespace

Request<Cell> placeNear(Cell goal, Place body, std::vector<Place> taken, Mobility mobility) {
  constexpr double likingForItsSide = 0.4;
  const Grid& grid = mobility.grid();
  const Walls walls(mobility);
  std::set<int> unfit;
  for (const Place& place : taken) {
    addCellsTooNear(place, body.radius, grid, unfit);
    co_await Spend{1};
  }

  struct Visit {
    Cell cell;
    int steps;
  };
  std::vector<Visit> queue{{goal, 0}};
  std::set<int> seen{grid.indexOf(goal)};
  Cell best = goal;
  double least = infinity;
  for (std::size_t next = 0; next < queue.size() && queue[next].steps / sqrt2 < least; ++next) {
    const Visit visit = queue[next];
    const Vec at = visit.cell.centre();
    const double cost =
        std::max(distance(at, goal.centre()), visit.steps / sqrt2) + likingForItsSide * distance(at, body.at);
    if (cost < least && !unfit.contains(grid.indexOf(visit.cell)) && walls.fits(at, body.radius)) {
      least = cost;
      best = visit.cell;
    }
    for (int move = 0; move < 4; ++move) {
      const Cell to = visit.cell + moveOffsets[move];
      const bool isJoined = mobility.canStep(visit.cell, to) && mobility.canStep(to, visit.cell);
      if (isJoined && seen.insert(grid.indexOf(to)).second) queue.push_back({to, visit.steps + 1});
    }
    co_await Spend{2};
  }
  co_return best;
}

double spreadOf(int count, double radius) { return std::max(1.0, 2.4 * radius) * std::sqrt(count / pi); }

}  // namespace headoff
