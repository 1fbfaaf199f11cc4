#include "base/text.hpp"
#include "tasks/pursuit/aiming.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/quarry.hpp"

namespace headoff {

Aim aimAtTarget(const Sighting& sighting) {
  const Cell cell = footholdNear(sighting.mobility, sighting.position);
  return {.cell = cell, .reason = say("Aims at {} itself, at {}", sighting.target.id, cell)};
}

ChaseMethod sightMethod() {
  return {{"sight", "Runs to where the target is now, and so trails it.", withSearchParams()},
          [](const Value& task) { return aimingBy(aimAtTarget, task); }};
}

}  // namespace headoff
