#pragma once

#include <optional>
#include <span>

#include "base/route.hpp"
#include "space/mobility.hpp"
#include "traffic/traffic_state.hpp"

// What every method of pursuit and evasion is told.
namespace headoff {

// A pursuer or a target, at one instant.
struct PursuitAgent {
  Mobility mobility;
  double speed = 1;  // on ground of cost 1
  Vec position;
  Vec velocity;
  Cell lastCell;               // the cell that it is leaving, or stands on
  Waypoint start;              // the first cell centre from which it can set out anew, and when it is there
  Vec heading;                 // its velocity on the way to `start`
  double reach = catchRadius;  // how near it must come for a catch
  std::span<const TimedDoor> doors;  // these stand open on its map
};

// One that finishes the step that it has begun, or turns back from a cell that has become a wall.
PursuitAgent agentOnRoute(const Route& route, double now, const Mobility& mobility, double speed);
// One that can turn at once, as when a game moves it.
PursuitAgent agentAt(Waypoint now, Vec velocity, const Mobility& mobility, double speed);

struct ChaseState {
  double now = 0;
  PursuitAgent pursuer;
  PursuitAgent target;
  const Route* knownRoute = nullptr;  // the target's, when the pursuer knows it
  std::optional<Cell> destination;    // the target's, when only that is known

  double gap() const { return distance(pursuer.position, target.position); }
};

// The cell nearest to `point` on which the unit can stand, looking no further than the next cells.
Cell standableCellNear(const Mobility& mobility, Vec point);
// Walks from `from` towards `to`, and keeps the last cell on which the unit can stand.
Cell lastFreeCell(const Mobility& mobility, Vec from, Vec to);

}  // namespace headoff
