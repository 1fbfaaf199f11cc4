#include "motion/avoidance/walls.hpp"

#include <algorithm>

namespace headoff {

Walls::Walls(const Mobility& mobility) : mobility_(mobility), grid_(&mobility.grid()) {
  for (std::size_t symbol = 0; symbol < blocked_.size(); ++symbol) {
    if (grid_->count(static_cast<char>(symbol)) == 0) continue;
    const Tile& tile = grid_->legend()[symbol];
    blocked_[symbol] = entryCost(tile, mobility.abilities()) == infinity;
    const bool makesLedges = tile.isOpen() && tile.floor != 0;
    if (makesLedges || tile.oneWay != Cell{}) hasOneWays_ = true;
  }
}

bool Walls::bars(Cell here, Cell offset) const {
  if (offset.x != 0 && offset.y != 0) {
    // A corner counts only where it sticks out; otherwise a side already covers it.
    return blocks(here + offset) && !blocks(here + Cell{offset.x, 0}) && !blocks(here + Cell{0, offset.y});
  }
  return blocks(here + offset) || (hasOneWays_ && !mobility_.canStep(here, here + offset));
}

Vec Walls::slide(Vec from, Vec move, double radius) const {
  // No piece of the move is long enough to carry the centre into a wall.
  const int pieces = static_cast<int>(length(move) / radius) + 1;
  Vec at = from;
  for (int piece = 0; piece < pieces; ++piece) {
    at = at + move / pieces;
    for (int pass = 0; pass < 2; ++pass) {
      Vec push;
      forEachNear(at, [&](Vec away, double gap) { push = push + away * std::max(0.0, radius - gap); });
      if (push == Vec{}) break;
      at = at + push;
    }
  }
  return at;
}

bool Walls::isClear(Vec from, Vec to, double radius) const {
  constexpr double spacing = 0.125;
  const int samples = static_cast<int>(distance(from, to) / spacing) + 1;
  for (int sample = 1; sample <= samples; ++sample) {
    const Vec at = from + (to - from) * (static_cast<double>(sample) / samples);
    if (blocks(nearestCell(at))) return false;
    bool runsIntoWall = false;
    forEachNear(at, [&](Vec away, double gap) {
      if (gap < radius && dot(away, to - from) < 0) runsIntoWall = true;
    });
    if (runsIntoWall) return false;
  }
  return true;
}

}  // namespace headoff
