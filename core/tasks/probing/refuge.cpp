#include "tasks/probing/refuge.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace headoff {
namespace {

// Stands the body on the highest thing under it that is no higher than `highest`, in any posture that fits.
std::optional<Body> settled(Body body, const Surroundings& around, double highest) {
  const double before = body.feet;
  body.airborne = true;
  body.feet = highest;
  const double ground = body.ground(around);
  body.feet = body.footing = ground > -ceiling ? ground : before;
  body.airborne = false;
  for (const bool squeezed : {false, true}) {
    for (const bool crouched : {false, true}) {
      if ((squeezed && !body.can(Mode::squeeze)) || (crouched && !body.can(Mode::crawl))) continue;
      body.squeezed = squeezed;
      body.crouched = crouched;
      if (body.canStay(around) && body.fits(around)) return body;
    }
  }
  return std::nullopt;
}

// Tries the spots of a lattice that includes every cell's centre.
std::optional<Body> nearestRefuge(const Body& body, const Surroundings& around) {
  constexpr int perCell = 4;
  const Cell middle = nearestCell(body.at * perCell);
  std::optional<Body> best;
  double nearest = refugeReach;
  for (int ring = 0; ring - 1 < nearest * perCell; ++ring) {
    for (int y = -ring; y <= ring; ++y) {
      for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
        const Vec spot = (middle + Cell{x, y}).centre() / perCell;
        if (distance(spot, body.at) >= nearest) continue;
        const double level = std::max(body.feet, around.floorAt(spot));
        if (const std::optional<Body> refuge = settled(body.movedTo(spot), around, level)) {
          best = refuge;
          nearest = distance(spot, body.at);
        }
      }
    }
  }
  return best;
}

}  // namespace

bool makeRoom(Stage& stage, Agent& agent, Body& body) {
  const Surroundings around(stage, agent, -1);
  if (body.canStay(around)) return true;
  const double reach = body.can(Mode::jump) ? body.physique.jump : Mobility::stepUpHeight;
  std::optional<Body> refuge = settled(body, around, std::max(body.feet + reach, around.floorAt(body.at)));
  if (!refuge) refuge = settled(body, around, body.feet);
  if (!refuge) refuge = nearestRefuge(body, around);
  if (!refuge) return false;

  std::string result = refuge->crouched ? "it ducks" : "it squeezes";
  if (refuge->at != body.at) {
    result = say("it is pushed {} to {}, the nearest free spot", distance(body.at, refuge->at), refuge->at);
  } else if (refuge->feet > body.feet) {
    result = say("it is lifted {} onto it", refuge->feet - body.feet);
  }
  stage.explain(agent, "displaced", say("An obstacle is where it stands, at {}, so {}.", body.at, result),
                Value::record({{"at", body.at}}));
  body = *refuge;
  return true;
}

}  // namespace headoff
