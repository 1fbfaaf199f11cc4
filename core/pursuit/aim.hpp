#pragma once

#include "pursuit/chase_state.hpp"

namespace headoff {

// What an aim rests on. A method that cannot apply its own rule falls back on a simpler one.
enum class AimRule {
  target,           // the target's cell
  ahead,            // a distance along its velocity
  closingTime,      // where the two would meet in the open
  presentDistance,  // where it will be after the time needed to reach where it is now
  destination,
  noDestination,    // the target's cell, since no destination is known
  junctionOnRoute,  // the next one on its known route
  junctionAhead,    // the first one along its velocity
  iteration,        // a meeting point on its known route
  closingOff,       // a step that takes escapes from it
  earliestCatch,    // where a search finds that it can first be caught
};

// The cell that a pursuer should head for.
struct Aim {
  Cell cell;
  AimRule rule = AimRule::target;
  double targetTime = infinity;  // when the target is expected there
  bool isFirm = false;           // it rests on more than a guess, so it is worth turning back for
  double leadSeconds = 0;        // for the two rules of closing time: how far they looked ahead
  bool stopsShort = false;       // a wall cut the prediction short
  std::optional<Vec> point;      // the prediction itself, for a body that need not keep to cell centres
};

// How far ahead of a target to look: by a time if one is given, and otherwise by a distance.
struct Lead {
  double cells = 1;
  std::optional<double> seconds;

  double cellsAt(Vec velocity) const { return seconds ? length(velocity) * *seconds : cells; }
};

Aim aimAtTarget(const ChaseState& state);
Aim aimAhead(const ChaseState& state, const Lead& lead);
Aim aimByClosingTime(const ChaseState& state);
// The interception paper's closing time, which ignores how the gap changes.
Aim aimByPresentDistance(const ChaseState& state);
// A loop has no end, so its destination is where each lap begins.
Aim aimAtDestination(const ChaseState& state);
// A junction is a cell with three or more straight exits.
Aim aimAtJunction(const ChaseState& state);

}  // namespace headoff
