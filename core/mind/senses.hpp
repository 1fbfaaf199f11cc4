#pragma once

#include <optional>
#include <span>

#include "space/vision.hpp"

namespace headoff {

struct SenseRanges {
  double sight = 0;
  double cone = 0;  // degrees
  double hearing = 0;
  double memory = 0;  // seconds
};

// Somebody who might be noticed.
struct Stimulus {
  int id = -1;
  Vec at;
  bool crouched = false;
  bool isMoving = false;
  bool isGivenAway = false;  // by a noise that is heard from further off than steps
};

// The one who looks and listens.
struct Perceiver {
  Vec at;
  bool crouched = false;
};

// What one agent perceives of its target, and remembers of it.
struct Senses {
  SenseRanges ranges;
  Vec gaze{1, 0};
  int target = -1;  // whom it attends to, sensed or not
  bool sees = false;
  bool hears = false;
  std::optional<Vec> lastKnown;
  double sensedAt = -infinity;
  double awareSince = infinity;  // since when it has had a last known position

  bool seesOrHears() const { return sees || hears; }
  ViewCone coneFrom(Vec eye) const { return {eye, gaze, ranges.sight, ranges.cone}; }

  // Turns the gaze by at most that angle.
  void turnTowards(Vec heading, double degrees);
  // Attends to the nearest that it senses, but stays with its target while it senses that. A target that is
  // down is forgotten at once.
  void perceive(const Grid& grid, double now, const Perceiver& self, std::span<const Stimulus> stimuli,
                bool targetIsDown = false);
};

// The heading of one who has been looking from side to side across `degrees` for `seconds`.
Vec sweptHeading(Vec middle, double degrees, double seconds);

}  // namespace headoff
