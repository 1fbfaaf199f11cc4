#include "game/straight_ways.hpp"

#include <algorithm>

namespace headoff::game {

double StraightWays::freeShare(Vec from, Vec to, double dearest) const {
  const Vec way = to - from;
  const Cell step{way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1};
  const Vec perCell{1 / std::abs(way.x), 1 / std::abs(way.y)};
  Cell cell = nearestCell(from);
  // The shares at which the line crosses into the next column, and the next row.
  Vec next{way.x == 0 ? infinity : (cell.x + 0.5 * step.x - from.x) / way.x,
           way.y == 0 ? infinity : (cell.y + 0.5 * step.y - from.y) / way.y};
  for (double share = 0; share < 1;) {
    if (walls_.blocks(cell) || grid_->costAt(cell) > dearest) return share;
    share = std::min(next.x, next.y);
    if (next.x < next.y) {
      cell.x += step.x;
      next.x += perCell.x;
    } else {
      cell.y += step.y;
      next.y += perCell.y;
    }
  }
  return 1;
}

bool StraightWays::isShortCut(Vec from, Vec to, double radius) const {
  const double dearest = std::max(grid_->costAt(nearestCell(from)), grid_->costAt(nearestCell(to)));
  if (freeShare(from, to, dearest) < 1) return false;
  if (walls_.hasOneWays()) return walls_.isClear(from, to, radius / 2);
  const double span = distance(from, to);
  if (span <= radius) return true;
  // A little narrower and shorter than the disc's way, since both ends may be right beside a wall.
  const Vec heading = (to - from) / span;
  const Vec side = Vec{heading.y, -heading.x} * (0.9 * radius);
  const Vec end = to - heading * radius;
  return freeShare(from + side, end + side) == 1 && freeShare(from - side, end - side) == 1;
}

}  // namespace headoff::game
