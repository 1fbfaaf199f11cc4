#pragma once

#include <span>

#include "mind/blackboard.hpp"

namespace headoff {

// A question about a blackboard.
struct Condition {
  enum class Kind {
    sees,
    hears,
    senses,
    knows,
    aware,
    lost,
    clearShot,
    near,
    at,
    hurt,
    hit,
    timer,
    clock,
    chance,
    done,
    failed,
    always,
  };

  Kind kind = Kind::always;
  double threshold = 0;  // the seconds, distance, health or probability that it compares with
  bool negated = false;
  Vec place;         // for `at`
  double every = 1;  // for `chance`: the seconds between draws
  int serial = 0;    // unique in its chart, so that each `chance` has draws of its own

  bool holds(const Blackboard& board) const;
  // For `chance`. It is drawn from the time and not from a stream, so asking more often does not raise the
  // odds.
  double draw(const Blackboard& board) const;
};

bool allHold(std::span<const Condition> conditions, const Blackboard& board);

}  // namespace headoff
