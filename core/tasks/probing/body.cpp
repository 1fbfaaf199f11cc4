#include "tasks/probing/body.hpp"

#include <algorithm>

namespace headoff {
namespace {

using SolidKind = Solid::Kind;

// Long moves are made in pieces, so that each stair and each drop is judged from the one before.
constexpr double longestPiece = 0.25;

double stepUpOf(const Body& body) { return body.airborne ? 0 : Mobility::stepUpHeight; }

bool bears(const Solid& solid, double highest) {
  return (solid.kind == SolidKind::ground || solid.kind == SolidKind::obstacle) &&
         solid.top <= highest + touching;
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
    return solid.kind == SolidKind::obstacle && bears(solid, highest) && solid.top >= lowest &&
           solid.area.holds(area);
  });
}

// The solids near the area, with a wall of air over every drop that is too deep for this body.
std::vector<Solid> barriersFor(const Body& body, const Surroundings& around, const Footprint& area) {
  std::vector<Solid> solids = around.solidsIn(area);
  if (body.can(Mode::fly)) return solids;
  const double lowest = body.footing - Mobility::ledgeHeight - touching;
  for (std::size_t i = 0, count = solids.size(); i < count; ++i) {
    const Solid solid = solids[i];
    const bool deep =
        solid.kind == SolidKind::hole || (solid.kind == SolidKind::ground && solid.top < lowest);
    if (!deep || isBridged(solids, solid.area, lowest, body.feet + stepUpOf(body))) continue;
    const double floor = solid.kind == SolidKind::hole ? solid.bottom : solid.top;
    solids.push_back({{solid.area, floor, infinity}, SolidKind::ledge, solid.moves});
  }
  return solids;
}

bool overlapsAny(const std::vector<Solid>& solids, const Block& block, bool (*counts)(SolidKind)) {
  return std::any_of(solids.begin(), solids.end(),
                     [&](const Solid& solid) { return counts(solid.kind) && solid.overlaps(block); });
}

bool isFixed(SolidKind kind) { return kind == SolidKind::ground || kind == SolidKind::obstacle; }

Block blockOf(const Body& body) { return {body.area(), body.feet, body.feet + body.height()}; }

// Moves along a way that has been swept, stepping up onto anything low. False when there is no headroom.
bool stepTo(Body& body, const Surroundings& around, Vec place) {
  Body moved = body.movedTo(place);
  const double ground = moved.ground(around);
  if (ground > moved.feet) {
    moved.feet = moved.footing = ground;
    if (overlapsAny(around.solidsIn(moved.area()), blockOf(moved), isFixed)) return false;
  }
  body = moved;
  return true;
}

}  // namespace

Body Body::of(const Stage& stage, const Agent& agent) {
  const Surroundings around(stage);
  Body body{.physique = physiqueOf(agent), .abilities = agent.abilities, .at = stage.positionOf(agent)};
  const double floor = around.floorAt(body.at);
  body.feet = floor > -ceiling ? floor : 0;
  if (const Pose& pose = agent.pose; pose.isBox) {
    body.feet += std::max(0.0, pose.lift - (body.can(Mode::fly) ? hoverLift : 0));
    body.crouched = pose.crouched && body.can(Mode::crawl);
    body.squeezed = pose.width < body.physique.width && body.can(Mode::squeeze);
  }
  const double ground = body.ground(around);
  if (ground > -ceiling) body.feet = ground;
  body.footing = body.feet;
  return body;
}

Body Body::movedTo(Vec place) const {
  Body moved = *this;
  moved.at = place;
  return moved;
}

std::optional<Hit> Body::sweep(const Surroundings& around, Vec heading, double reach) const {
  const Footprint way = area().joined(movedTo(at + heading * reach).area());
  return firstHit(barriersFor(*this, around, way), {area(), feet + stepUpOf(*this), feet + height()}, heading,
                  reach);
}

bool Body::fits(const Surroundings& around) const {
  return !overlapsAny(around.solidsIn(area()), blockOf(*this),
                      [](SolidKind kind) { return kind != SolidKind::hole; });
}

double Body::ground(const Surroundings& around) const {
  return highestUnder(around.solidsIn(area()), area(), feet + stepUpOf(*this));
}

bool Body::canStay(const Surroundings& around) const {
  const std::vector<Solid> solids = barriersFor(*this, around, area());
  if (overlapsAny(solids, blockOf(*this), isFixed)) return false;
  // It may overhang a drop that a climb has made deep, but not a pit.
  return std::none_of(solids.begin(), solids.end(), [&](const Solid& solid) {
    return solid.kind == SolidKind::ledge && solid.bottom <= -ceiling && solid.area.overlaps(area());
  });
}

std::optional<Hit> Body::advance(const Surroundings& around, Vec to, double step) {
  const Vec heading = unit(to - at);
  while (step > 0 && at != to) {
    const double remaining = distance(at, to);
    const double piece = std::min({step, remaining, longestPiece});
    const std::optional<Hit> hit = sweep(around, heading, std::min(remaining, piece + standOff));
    const double allowed = hit ? std::clamp(hit->distance - standOff, 0.0, piece) : piece;
    if (!stepTo(*this, around, allowed >= remaining - touching ? to : at + heading * allowed)) {
      return Hit{0, heading, {blockOf(*this)}};
    }
    if (hit) return hit;
    step -= piece;
  }
  return std::nullopt;
}

void Body::showIn(Pose& pose, const Surroundings& around) const {
  const double floor = around.floorAt(at);
  pose.isBox = true;
  pose.width = width();
  pose.crouched = crouched;
  pose.lift = std::max(0.0, feet - (floor > -ceiling ? floor : can(Mode::fly) ? feet : 0));
  if (can(Mode::fly)) pose.lift += hoverLift;
}

double surfaceUnder(const Surroundings& around, Vec point, double feet) {
  const Footprint spot = Footprint::around(point, 4 * touching);
  const std::vector<Solid> solids = around.solidsIn(spot);
  const double highest = feet + Mobility::stepUpHeight;
  for (const Solid& solid : solids) {
    if (solid.kind == SolidKind::hole && !isBridged(solids, solid.area, -ceiling, highest)) return -ceiling;
  }
  return highestUnder(solids, spot, highest);
}

}  // namespace headoff
