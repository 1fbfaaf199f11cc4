#include "space/vision.hpp"

#include <algorithm>

#include "base/sort.hpp"
#include "space/mobility.hpp"
#include "space/sight.hpp"

namespace headoff {
namespace {

constexpr double crouchedHeight = 0.9;

bool stopsSight(const Tile& tile, Eyeline eyeline) {
  return tile.wall || (eyeline == Eyeline::crouching && isLowCover(tile));
}

// How far a ray goes from `eye` along the unit vector `heading`, crossing one cell's edge at a time.
double reachOfRay(const Grid& grid, Vec eye, Vec heading, double range, Eyeline eyeline) {
  const Cell step{heading.x < 0 ? -1 : 1, heading.y < 0 ? -1 : 1};
  for (Cell cell = nearestCell(eye);;) {
    const double toSide = heading.x == 0 ? infinity : (cell.x + 0.5 * step.x - eye.x) / heading.x;
    const double toEnd = heading.y == 0 ? infinity : (cell.y + 0.5 * step.y - eye.y) / heading.y;
    const double travelled = std::min(toSide, toEnd);
    if (travelled >= range) return range;
    cell = cell + (toSide < toEnd ? Cell{step.x, 0} : Cell{0, step.y});
    if (stopsSight(grid.tile(cell), eyeline)) return travelled;
  }
}

}  // namespace

bool isLowCover(const Tile& tile) {
  return !tile.wall && tile.bottom == 0 && tile.top >= crouchedHeight && tile.gap == 0;
}

bool isBesideLowCover(const Grid& grid, Cell cell) {
  return std::any_of(moveOffsets.begin(), moveOffsets.end(),
                     [&](Cell offset) { return isLowCover(grid.tile(cell + offset)); });
}

bool isInView(const Grid& grid, Vec from, Vec to, Eyeline eyeline) {
  // Whoever is vaulting a low wall is not behind it.
  const Cell first = nearestCell(from);
  const Cell last = nearestCell(to);
  return hasLineOfSight(from, to, [&](Cell cell) {
    return stopsSight(grid.tile(cell), cell == first || cell == last ? Eyeline::standing : eyeline);
  });
}

Budget costOfALook(Vec from, Vec to) {
  constexpr double cellsPerNode = 4;
  return 1 + static_cast<Budget>(distance(from, to) / cellsPerNode);
}

Request<std::vector<Cell>> cellsSeenFrom(const Grid& grid, std::vector<Cell> eyes, double range) {
  const int reach = static_cast<int>(range);
  std::vector<Cell> seen;
  for (const Cell eye : eyes) {
    for (int y = eye.y - reach; y <= eye.y + reach; ++y) {
      for (int x = eye.x - reach; x <= eye.x + reach; ++x) {
        const Cell cell{x, y};
        if (!grid.contains(cell) || distance(eye.centre(), cell.centre()) > range) continue;
        if (hasLineOfSight(grid, eye.centre(), cell.centre())) seen.push_back(cell);
        co_await Spend{costOfALook(eye.centre(), cell.centre())};
      }
    }
  }
  sortAll(seen, [&](Cell a, Cell b) { return grid.indexOf(a) < grid.indexOf(b); });
  seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
  co_return seen;
}

bool ViewCone::contains(Vec point) const {
  const double gap = distance(eye, point);
  return range > 0 && gap <= range && dot(point - eye, gaze) >= gap * direction(degrees / 2).x - 1e-9;
}

std::vector<Vec> ViewCone::outline(const Grid& grid, Eyeline eyeline) const {
  std::vector<Vec> corners;
  if (range == 0) return corners;
  if (degrees < 360) corners.push_back(eye);
  const int gaps = static_cast<int>(std::ceil(degrees));
  const Vec turn = direction(degrees / gaps);
  Vec heading = rotated(gaze, direction(-degrees / 2));
  for (int ray = 0; ray <= gaps; ++ray) {
    corners.push_back(eye + heading * reachOfRay(grid, eye, heading, range, eyeline));
    heading = rotated(heading, turn);
  }
  return corners;
}

}  // namespace headoff
