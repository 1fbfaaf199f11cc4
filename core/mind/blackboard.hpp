#pragma once

#include "base/hash.hpp"
#include "mind/senses.hpp"

namespace headoff {

// How a node answered in one tick. `unasked` is for those that the tick did not reach.
enum class Status { unasked, running, success, failure, halted };

// Times are differences of ticks, which rounding can leave just short.
constexpr double ageTolerance = 1e-9;
inline bool hasLasted(double age, double seconds) { return age >= seconds - ageTolerance; }

// All that a mind's conditions look at.
struct Blackboard {
  // The host keeps these up to date.
  double now = 0;
  Vec position;
  Senses senses;
  double targetDistance = infinity;
  bool hasClearLine = false;  // it sees the target, and nobody stands in the way
  double health = 0;
  double hitAt = -infinity;
  Hasher seed;  // of its chances; different for each agent

  // The brain writes these.
  double startedAt = 0;
  double stateSince = 0;
  Status latestAction = Status::unasked;

  double mindAge() const { return now - startedAt; }
  double stateAge() const { return now - stateSince; }
  double awareFor() const { return now - senses.awareSince; }
  double unsensedFor() const { return now - senses.sensedAt; }
  double unhitFor() const { return now - hitAt; }
};

}  // namespace headoff
