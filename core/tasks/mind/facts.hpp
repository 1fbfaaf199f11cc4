#pragma once

#include <string>

#include "tasks/mind/senses.hpp"

namespace headoff {

// How a node answered in one tick. `unasked` is for those that the tick did not reach.
enum class Status { unasked, running, success, failure, halted };

// All that a condition may look at.
struct Facts {
  const Stage& stage;
  const Agent& self;
  const Senses& senses;
  const Combat& combat;
  double mindAge;   // seconds since the mind started
  double stateAge;  // seconds in the present state
  Status action;    // of the latest action

  // Null when it has none, or that has left or been stopped.
  const Agent* target() const;
  // The target's id, or "anyone".
  const char* targetName() const;
  // Infinity without a target.
  double distanceToTarget() const;
  // It sees the target, and nobody stands in the way.
  bool hasClearLine() const;
};

}  // namespace headoff
