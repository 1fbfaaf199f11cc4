#include "traffic/traffic_state.hpp"

namespace headoff {

double Mover::settlesAt() const {
  const std::vector<Waypoint>& points = plan->waypoints();
  return plan->period() > 0 ? points[plan->loopStart()].time : points.back().time;
}

double Mover::tollFor(const Abilities& theirs) const {
  return difficulty.any() ? entryCost({.difficulty = difficulty}, theirs) : infinity;
}

bool TrafficState::canPass(int passer, int other) const {
  return passer != notAMover && other != notAMover &&
         movers[other].tollFor(movers[passer].abilities) < infinity;
}

double TimedDoor::phaseAt(double time) const {
  const double elapsed = time + offset + timeTolerance;
  return elapsed - std::floor(elapsed / period()) * period();
}

double TimedDoor::secondsToChange(double time) const {
  const double changesAt = isClosedAt(time) ? closedFor : period();
  return changesAt - phaseAt(time);
}

bool TrafficState::arePursuerAndTarget(int a, int b) const {
  if (a == notAMover || b == notAMover) return false;
  const auto pursues = [this](int pursuer, int target) {
    return movers[pursuer].target == target || (movers[pursuer].hasCaught && movers[target].wasCaught);
  };
  return pursues(a, b) || pursues(b, a);
}

}  // namespace headoff
