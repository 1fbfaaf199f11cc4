#include "motion/probing/grid_caster.hpp"

#include <algorithm>

namespace headoff {
namespace {

bool isScenery(const Solid& solid) {
  return solid.kind == Solid::Kind::ground || solid.kind == Solid::Kind::obstacle;
}

bool bears(const Solid& solid, double highest) {
  return (isScenery(solid) || solid.kind == Solid::Kind::agent) && solid.top <= highest + touching;
}

double highestUnder(const std::vector<Solid>& solids, const Footprint& area, double highest) {
  double surface = -ceiling;
  for (const Solid& solid : solids) {
    if (bears(solid, highest) && solid.area.overlaps(area)) surface = std::max(surface, solid.top);
  }
  return surface;
}

bool isBridged(const std::vector<Solid>& solids, const Footprint& area, double lowest, double highest) {
  return std::any_of(solids.begin(), solids.end(), [&](const Solid& solid) {
    const bool isAtWalkingHeight = bears(solid, highest) && solid.top >= lowest;
    return solid.kind == Solid::Kind::obstacle && isAtWalkingHeight && solid.area.holds(area);
  });
}

bool overlapsScenery(const std::vector<Solid>& solids, const Block& block) {
  return std::any_of(solids.begin(), solids.end(),
                     [&](const Solid& solid) { return isScenery(solid) && solid.overlaps(block); });
}

}  // namespace

void GridCaster::addTile(std::vector<Solid>& solids, Cell cell) const {
  const Tile& tile = tileAt(cell);
  const Footprint area = Footprint::around(cell.centre(), 1);
  solids.push_back({{area, -infinity, tile.floor}, Solid::Kind::ground});
  if (tile.top <= tile.bottom) return;
  const double top = tile.top < ceiling ? tile.floor + tile.top : infinity;
  Solid solid{{area, tile.floor + tile.bottom, top}};
  if (tile.wall) describeWall(cell, solid);
  addSlitted(solids, solid, tile.gap);
}

std::vector<Solid> GridCaster::solidsIn(const Footprint& area) const {
  std::vector<Solid> solids;
  solids.reserve(16);
  const Cell first = nearestCell(area.least);
  const Cell last = nearestCell(area.most);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) addTile(solids, {x, y});
  }
  addOtherSolids(solids, area);
  return solids;
}

// The solids near the area, with a wall of air over every drop that is too deep for this body.
std::vector<Solid> GridCaster::barriersFor(const Body& body, const Footprint& area) const {
  std::vector<Solid> solids = solidsIn(area);
  if (body.can(Mode::fly)) return solids;
  for (std::size_t i = 0, count = solids.size(); i < count; ++i) {
    const Solid solid = solids[i];
    const bool isHole = solid.kind == Solid::Kind::hole;
    const bool isLowGround = solid.kind == Solid::Kind::ground && solid.top < body.lowestStep();
    if (!isHole && !isLowGround) continue;
    if (isBridged(solids, solid.area, body.lowestStep(), body.highestStep())) continue;
    const double floor = isHole ? solid.bottom : solid.top;
    solids.push_back({{solid.area, floor, infinity}, Solid::Kind::ledge, solid.moves});
  }
  return solids;
}

std::optional<Hit> GridCaster::castRay(Vec from, double height, Vec heading, double reach) const {
  const Vec to = from + heading * reach;
  const std::vector<Solid> solids = solidsIn(Footprint{from, from}.joined({to, to}));
  // A ray along the seam between two tiles must not slip between them.
  constexpr double thickness = 4 * touching;
  const Block ray{Footprint::around(from, thickness), height, height};
  return firstHit(solids, ray, heading, reach);
}

std::optional<Hit> GridCaster::sweep(const Body& body, Vec heading, double reach) const {
  const Body atEnd = body.movedTo(body.at + heading * reach);
  const Footprint way = body.area().joined(atEnd.area());
  Block aboveSteps = body.block();
  aboveSteps.bottom = body.highestStep();
  const std::optional<Hit> hit = firstHit(barriersFor(body, way), aboveSteps, heading, reach);
  const std::optional<Hit> arrow = firstArrowAgainst(aboveSteps, way, heading, hit ? hit->distance : reach);
  return arrow ? arrow : hit;
}

// Both ends of a one-way tile are walls of air to one who would cross them against the arrow.
std::optional<Hit> GridCaster::firstArrowAgainst(const Block& block, const Footprint& way, Vec heading,
                                                 double reach) const {
  std::optional<Hit> first;
  const Cell least = way.firstCell();
  const Cell most = way.lastCell();
  for (int y = least.y; y <= most.y; ++y) {
    for (int x = least.x; x <= most.x; ++x) {
      const Vec arrow = tileAt({x, y}).oneWay.centre();
      if (dot(arrow, heading) >= 0) continue;
      const Vec halfEnd{std::abs(arrow.y) / 2, std::abs(arrow.x) / 2};
      for (const double along : {0.5, -0.5}) {
        const Vec middle = Cell{x, y}.centre() + arrow * along;
        Solid end{{{middle - halfEnd, middle + halfEnd}, -infinity, infinity}, Solid::Kind::ledge};
        end.origin = Solid::Origin::oneWayTile;
        const std::optional<Hit> hit = firstHit({end}, block, heading, first ? first->distance : reach);
        if (hit && dot(hit->inwards, arrow) < 0) first = hit;
      }
    }
  }
  return first;
}

bool GridCaster::fits(const Body& body) const {
  const Block block = body.block();
  const std::vector<Solid> solids = solidsIn(block.area);
  return std::none_of(solids.begin(), solids.end(), [&](const Solid& solid) {
    return solid.kind != Solid::Kind::hole && solid.overlaps(block);
  });
}

bool GridCaster::isEmbedded(const Body& body) const {
  return overlapsScenery(solidsIn(body.area()), body.block());
}

bool GridCaster::canStay(const Body& body) const {
  const std::vector<Solid> solids = barriersFor(body, body.area());
  if (overlapsScenery(solids, body.block())) return false;
  // It may overhang a drop that a climb has made deep, but not a pit.
  return std::none_of(solids.begin(), solids.end(), [&](const Solid& solid) {
    const bool isPit = solid.kind == Solid::Kind::ledge && solid.bottom <= -ceiling;
    return isPit && solid.area.overlaps(body.area());
  });
}

double GridCaster::groundUnder(const Body& body) const {
  return highestUnder(solidsIn(body.area()), body.area(), body.highestStep());
}

bool GridCaster::isWalledOff(Vec from, Vec to) const {
  const int samples = 1 + static_cast<int>(16 * distance(from, to));
  bool isOutside = false;
  for (int sample = 0; sample <= samples; ++sample) {
    const bool isWall = grid_->tile(nearestCell(from + (to - from) * sample / samples)).wall;
    if (isWall && isOutside) return true;
    isOutside = !isWall;
  }
  return false;
}

double GridCaster::surfaceUnder(Vec point, double feet) const {
  const Footprint spot = Footprint::around(point, 4 * touching);
  const std::vector<Solid> solids = solidsIn(spot);
  const double highest = feet + Mobility::stepUpHeight;
  for (const Solid& solid : solids) {
    if (solid.kind == Solid::Kind::hole && !isBridged(solids, solid.area, -ceiling, highest)) return -ceiling;
  }
  return highestUnder(solids, spot, highest);
}

}  // namespace headoff
