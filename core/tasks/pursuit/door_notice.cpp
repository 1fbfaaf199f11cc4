#include "tasks/pursuit/door_notice.hpp"

#include "base/text.hpp"
#include "tasks/traffic/doors.hpp"

namespace headoff {

void DoorNotice::tell(Stage& stage, Agent& self) {
  constexpr double aMoment = 1e-4;
  const double now = stage.now();
  const double departure = self.plan.nextWaypointTime(now);
  if (departure == infinity || self.plan.velocityAfter(now) != Vec{}) return;
  const Vec here = stage.positionOf(self);
  const CellBox step = boxOf(here, self.plan.nextStop(departure + aMoment).at);
  for (const TimedDoor& door : timedDoorsOf(stage)) {
    const bool opensThen = door.isClosedAt(departure - aMoment) && !door.isClosedAt(departure + aMoment);
    if (!opensThen || !step.contains(door.at)) continue;
    self.why = say("Waits for the door at {}, which opens at {} s.", door.at, departure);
    if (std::exchange(toldUntil_, departure + aMoment) > departure) return;
    stage.explain(self, "wait", self.why, Value::record({{"at", nearestCell(here)}, {"door", door.at}}));
    return;
  }
}

}  // namespace headoff
