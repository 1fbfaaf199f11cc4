#include "motion/avoidance/walls.hpp"

#include <algorithm>

#include "space/way_out.hpp"

namespace headoff {
namespace {

constexpr double rounding = 1e-12;

int signOf(int number) { return std::clamp(number, -1, 1); }

NearWalls::Wall wallAt(Cell here, Cell offset, Vec at, double radius, bool isSolid) {
  const Vec fromCentre = at - (here + offset).centre();
  const Vec away{offset.x == 0 ? 0 : fromCentre.x + 0.5 * signOf(offset.x),
                 offset.y == 0 ? 0 : fromCentre.y + 0.5 * signOf(offset.y)};
  const double gap = length(away);
  return {gap > rounding ? away / gap : unit(offset.centre() * -1), gap - radius, isSolid};
}

}  // namespace

void NearWalls::add(const Wall& wall) {
  if (count < most) {
    walls[count++] = wall;
    return;
  }
  Wall& farthest = *std::ranges::max_element(walls, {}, &Wall::clearance);
  if (wall.clearance < farthest.clearance) farthest = wall;
}

Vec NearWalls::allow(Vec move) const {
  const auto excess = [](const Wall& wall, Vec tried) {
    return -dot(tried, wall.away) - std::max(0.0, wall.clearance);
  };
  for (const Wall& wall : *this) move = move + wall.away * std::max(0.0, excess(wall, move));
  // Sliding along one wall may have turned it into another.
  double share = 1;
  for (const Wall& wall : *this) {
    if (excess(wall, move) <= rounding) continue;
    share = std::min(share, std::max(0.0, wall.clearance) / -dot(move, wall.away));
  }
  return move * share;
}

Walls::Walls(const Mobility& mobility, const Grid* painted)
    : mobility_(mobility.grid(), mobility.abilities()), grid_(&mobility.grid()), painted_(painted) {
  for (std::size_t symbol = 0; symbol < blocked_.size(); ++symbol) {
    if (grid_->count(static_cast<char>(symbol)) == 0) continue;
    const Tile& tile = grid_->legend()[symbol];
    blocked_[symbol] = entryCost(tile, mobility.abilities()) == infinity;
    const bool makesLedges = tile.isOpen() && tile.floor != 0;
    if (makesLedges || tile.oneWay != Cell{}) hasOneWays_ = true;
  }
}

// A wall counts only where no nearer one covers it.
bool Walls::sticksOut(Cell cell, Cell offset) const {
  if (offset.x != 0 && blocks(cell - Cell{signOf(offset.x), 0})) return false;
  return offset.y == 0 || !blocks(cell - Cell{0, signOf(offset.y)});
}

bool Walls::barsStep(Cell here, Cell offset) const {
  const Cell there = here + offset;
  if (offset.x == 0 || offset.y == 0) return !mobility_.canStep(here, there);
  // The end of a barred edge is a corner like any other.
  const Cell beside{there.x, here.y};
  const Cell below{here.x, there.y};
  if (!mobility_.canStep(here, beside) || !mobility_.canStep(here, below)) return false;
  return !mobility_.canStep(beside, there) || !mobility_.canStep(below, there);
}

// Most discs are, so this is worth a short cut.
bool Walls::isInTheOpen(Cell cell) const {
  if (hasOneWays_ || !grid_->contains(cell - Cell{1, 1}) || !grid_->contains(cell + Cell{1, 1})) return false;
  int blocked = 0;
  for (const Cell offset : moveOffsets) blocked += static_cast<int>(blocked_[grid_->symbol(cell + offset)]);
  return blocked == 0;
}

NearWalls Walls::near(Vec at, double radius) const {
  NearWalls found;
  const Cell here = nearestCell(at);
  if (blocks(here)) return found;
  if (radius <= 0.5 && isInTheOpen(here)) return found;
  // The way of a wide disc runs along the edges of cells, so arrows and ledges bar only its centre.
  const bool isWide = radius > 0.45;
  const int rings = radius <= 0.5 ? 1 : static_cast<int>(std::ceil(radius + 0.5));
  for (int y = -rings; y <= rings; ++y) {
    for (int x = -rings; x <= rings; ++x) {
      const Cell offset{x, y};
      if (blocks(here + offset)) {
        if (sticksOut(here + offset, offset)) found.add(wallAt(here, offset, at, radius, true));
      } else if (hasOneWays_ && x * x + y * y <= (isWide ? 1 : 2) && barsStep(here, offset)) {
        found.add(wallAt(here, offset, at, isWide ? 0.01 : radius, false));
      }
    }
  }
  return found;
}

bool Walls::fits(Vec at, double radius) const {
  const auto overlaps = [](const NearWalls::Wall& wall) {
    return wall.isSolid && wall.clearance < -rounding;
  };
  return !blocks(nearestCell(at)) && std::ranges::none_of(near(at, radius), overlaps);
}

Vec Walls::slide(Vec from, Vec move, double radius, const NearWalls& atStart) const {
  // No piece of the move is long enough to reach a wall that was not near.
  constexpr double longestPiece = 0.45;
  const int pieces = static_cast<int>(length(move) / longestPiece) + 1;
  Vec at = from + atStart.allow(move / pieces);
  for (int piece = 1; piece < pieces; ++piece) at = at + near(at, radius).allow(move / pieces);
  return at;
}

bool Walls::isClear(Vec from, Vec to, double radius) const {
  constexpr double spacing = 0.125;
  const int samples = static_cast<int>(distance(from, to) / spacing) + 1;
  Cell last = nearestCell(from);
  for (int sample = 1; sample <= samples; ++sample) {
    const Vec at = from + (to - from) * (static_cast<double>(sample) / samples);
    const Cell cell = nearestCell(at);
    if (blocks(cell)) return false;
    if (cell != last && !blocks(last)) {
      const Cell step = cell - last;
      const bool cutsCorner = blocks(last + Cell{step.x, 0}) || blocks(last + Cell{0, step.y});
      if (cutsCorner || (hasOneWays_ && !canCross(last, step))) return false;
    }
    last = cell;
    for (const NearWalls::Wall& wall : near(at, radius)) {
      if (wall.clearance < -rounding && dot(wall.away, to - from) < 0) return false;
    }
  }
  return true;
}

bool Walls::canCross(Cell here, Cell step) const {
  const auto isBarred = [&](Cell part) { return part != Cell{} && barsStep(here, part); };
  return !isBarred({step.x, 0}) && !isBarred({0, step.y}) && !isBarred(step);
}

bool Walls::crossesPaintedWall(Cell from, Cell to) const {
  if (painted_ == nullptr || painted_->tile(from).wall) return false;
  const CellBox between{{std::min(from.x, to.x), std::min(from.y, to.y)},
                        {std::max(from.x, to.x), std::max(from.y, to.y)}};
  return entersWall(*painted_, between, {from, from});
}

std::optional<Cell> Walls::wayOut(Vec at) const {
  std::optional<Cell> best;
  double least = deepestBurial;
  for (int ring = 1; ring - 0.5 < least; ++ring) {
    for (int y = -ring; y <= ring; ++y) {
      for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
        const Cell cell = nearestCell(at) + Cell{x, y};
        if (distance(at, cell.centre()) >= least || blocks(cell)) continue;
        if (crossesPaintedWall(nearestCell(at), cell)) continue;
        least = distance(at, cell.centre());
        best = cell;
      }
    }
  }
  return best;
}

}  // namespace headoff
