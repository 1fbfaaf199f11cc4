#pragma once

#include <optional>
#include <vector>

#include "mind/blackboard.hpp"

namespace headoff {

// What the host must do about one action.
struct ActionChange {
  enum class Kind {
    start,
    stop,  // its state has been left, or it cannot go on
    halt,  // a behaviour tree has interrupted it
  };

  Kind kind;
  int node;
  double ranFor = 0;
};

// The latest thing that came to an end, since the decision before.
struct NodeEnding {
  enum class Kind { nothing, finished, cannotGoOn, timedOut };

  Kind kind = Kind::nothing;
  int node = -1;
};

// The new state, and the reasons for it. A state is a node, or -1 when a tree has nothing to run.
struct StateChange {
  int state;
  NodeEnding ending;
  std::vector<int> fired;  // the conditions that decided it
  Blackboard board;        // as they saw it
};

struct MindDecision {
  std::vector<ActionChange> actions;  // in order
  std::optional<StateChange> stateChange;
};

}  // namespace headoff
