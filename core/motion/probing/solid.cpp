#include "motion/probing/solid.hpp"

#include <algorithm>

namespace headoff {
namespace {

// Narrows the crossing to where the two overlap along one axis: after a shift from `least` to `most`.
bool clipCrossing(Crossing& crossing, double least, double most, double pace, Vec axis) {
  // Less than overlaps() allows, so that a move right up to a crossing never ends in an overlap.
  constexpr double margin = touching / 2;
  if (std::abs(pace) < touching * touching) return least < -margin && most > margin;
  const double enter = (pace > 0 ? least + margin : most - margin) / pace;
  const double leave = (pace > 0 ? most - margin : least + margin) / pace;
  if (enter > crossing.enter) {
    crossing.enter = enter;
    crossing.inwards = pace > 0 ? axis : Vec{} - axis;
  }
  crossing.leave = std::min(crossing.leave, leave);
  return crossing.enter < crossing.leave;
}

}  // namespace

Footprint Footprint::joined(const Footprint& other) const {
  return {{std::min(least.x, other.least.x), std::min(least.y, other.least.y)},
          {std::max(most.x, other.most.x), std::max(most.y, other.most.y)}};
}

bool Footprint::overlaps(const Footprint& other) const {
  return least.x < other.most.x - touching && other.least.x < most.x - touching &&
         least.y < other.most.y - touching && other.least.y < most.y - touching;
}

bool Footprint::holds(const Footprint& other) const {
  return least.x <= other.least.x + touching && other.most.x <= most.x + touching &&
         least.y <= other.least.y + touching && other.most.y <= most.y + touching;
}

std::optional<Crossing> crossingOf(const Footprint& mover, Vec heading, const Footprint& area) {
  const Vec least = area.least - mover.most;
  const Vec most = area.most - mover.least;
  Crossing crossing{-infinity, infinity, heading};
  if (!clipCrossing(crossing, least.x, most.x, heading.x, {1, 0})) return std::nullopt;
  if (!clipCrossing(crossing, least.y, most.y, heading.y, {0, 1})) return std::nullopt;
  return crossing;
}

Vec shallowestWayIn(const Footprint& mover, const Footprint& area) {
  const Vec forwards = mover.most - area.least;
  const Vec backwards = area.most - mover.least;
  if (std::min(forwards.x, backwards.x) <= std::min(forwards.y, backwards.y)) {
    return {forwards.x < backwards.x ? 1.0 : -1.0, 0};
  }
  return {0, forwards.y < backwards.y ? 1.0 : -1.0};
}

void addSlitted(std::vector<Solid>& solids, const Solid& slab, double gap) {
  if (gap <= 0) {
    solids.push_back(slab);
    return;
  }
  const Footprint& whole = slab.area;
  const Footprint slit = Footprint::around(whole.centre(), gap);
  if (slit.least.x <= whole.least.x || slit.least.y <= whole.least.y) return;
  for (const Footprint& pillar : {Footprint{whole.least, slit.least},
                                  Footprint{{slit.most.x, whole.least.y}, {whole.most.x, slit.least.y}},
                                  Footprint{{whole.least.x, slit.most.y}, {slit.least.x, whole.most.y}},
                                  Footprint{slit.most, whole.most}}) {
    solids.push_back(slab);
    solids.back().area = pillar;
  }
}

std::optional<Hit> firstHit(const std::vector<Solid>& solids, const Block& block, Vec heading, double reach) {
  std::optional<Hit> first;
  for (const Solid& solid : solids) {
    if (solid.kind == Solid::Kind::hole || !solid.sharesHeightWith(block)) continue;
    const std::optional<Crossing> crossing = crossingOf(block.area, heading, solid.area);
    if (!crossing || crossing->leave <= 0 || crossing->enter >= reach) continue;
    Hit hit{crossing->enter, crossing->inwards, solid};
    if (hit.distance < 0) {
      hit = {0, shallowestWayIn(block.area, solid.area), solid};
      if (dot(hit.inwards, heading) <= 0) continue;
    }
    if (!first || hit.distance < first->distance) first = hit;
  }
  return first;
}

}  // namespace headoff
