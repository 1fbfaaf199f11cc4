#include "motion/probing/depenetration.hpp"

#include <algorithm>

namespace headoff {
namespace {

// Stands the body on the highest thing under it that is no higher than `highest`, in any posture that fits.
std::optional<Body> settled(Body body, const Caster& caster, double highest) {
  const double before = body.feet;
  body.airborne = true;
  body.feet = highest;
  const double ground = caster.groundUnder(body);
  body.feet = ground > -ceiling ? ground : before;
  body.footing = body.feet;
  body.airborne = false;
  for (const bool squeezed : {false, true}) {
    for (const bool crouched : {false, true}) {
      if ((squeezed && !body.can(Mode::squeeze)) || (crouched && !body.can(Mode::crawl))) continue;
      body.squeezed = squeezed;
      body.crouched = crouched;
      if (caster.canStay(body)) return body;
    }
  }
  return std::nullopt;
}

// Tries the spots of a lattice that includes every cell's centre.
std::optional<Body> atNearestFreeSpot(const Body& body, const Caster& caster) {
  constexpr int perCell = 4;
  const Cell middle = nearestCell(body.at * perCell);
  std::optional<Body> best;
  double nearest = longestPush;
  for (int ring = 0; ring - 1 < nearest * perCell; ++ring) {
    for (int y = -ring; y <= ring; ++y) {
      // Between its top and bottom rows, a ring has only its two sides.
      const int stride = std::abs(y) == ring ? 1 : 2 * ring;
      for (int x = -ring; x <= ring; x += stride) {
        const Vec spot = (middle + Cell{x, y}).centre() / perCell;
        if (distance(spot, body.at) >= nearest) continue;
        const double level = std::max(body.feet, caster.floorAt(spot));
        const std::optional<Body> freed = settled(body.movedTo(spot), caster, level);
        // Other bodies matter only here: one that it touches already must not keep it from climbing.
        if (freed && caster.fits(*freed) && !caster.isWalledOff(body.at, spot)) {
          best = freed;
          nearest = distance(spot, body.at);
        }
      }
    }
  }
  return best;
}

}  // namespace

std::optional<Body> depenetrate(const Body& body, const Caster& caster) {
  const double climb = body.can(Mode::jump) ? body.size.jump : Mobility::stepUpHeight;
  const double highest = std::max(body.feet + climb, caster.floorAt(body.at));
  if (const std::optional<Body> onTop = settled(body, caster, highest)) return onTop;
  if (const std::optional<Body> inPlace = settled(body, caster, body.feet)) return inPlace;
  return atNearestFreeSpot(body, caster);
}

}  // namespace headoff
