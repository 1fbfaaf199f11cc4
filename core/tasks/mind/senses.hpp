#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tasks/mind/combat.hpp"
#include "tasks/mind/vision.hpp"

namespace headoff {

struct SenseRanges {
  double sight = 0;
  double cone = 0;
  double hearing = 0;
  double memory = 0;
};

Params senseParams();
SenseRanges readSenseRanges(const Value& validatedMind);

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

  // Turns the gaze by one tick's worth.
  void turnTowards(Vec heading);
  // Attends to the nearest of the suspects that it senses, but stays with its target while it senses that.
  void perceive(const Stage& stage, const Agent& self, const std::vector<int>& suspects,
                const Combat& combat);
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const;
};

}  // namespace headoff
