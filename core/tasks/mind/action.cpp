#include "tasks/mind/action.hpp"

namespace headoff {

bool isConnectedTo(const Facts& facts, Cell cell) {
  // Components see a timed door as it is now, but walkers wait for it to open.
  for (const Value& door : facts.stage.data("doors").items()) {
    if (door.has("timetable")) return true;
  }
  const Cell here = nearestCell(facts.self.plan.nextStop(facts.stage.now()).at);
  // One whose next cell has just been built over is left to the navigator, which turns it back.
  if (!facts.stage.mobilityOf(facts.self).canStand(here))
    return here.centre() != facts.stage.positionOf(facts.self);
  return facts.stage.referenceFinder().connected(here, cell, facts.self.abilities);
}

Vec sweptHeading(Vec middle, double degrees, double seconds) {
  constexpr double secondsPerSweep = 4;
  if (degrees >= 360) return rotated(middle, direction(360 * seconds / (2 * secondsPerSweep)));
  return rotated(middle, direction(degrees / 2 * direction(360 * seconds / secondsPerSweep).y));
}

}  // namespace headoff
