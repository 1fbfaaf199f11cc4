#pragma once

#include <set>

#include "sim/stage.hpp"

namespace headoff {

// Sends the agent to the nearest free cell in one straight leg, and says so. False when none is near.
bool stepOutOfObstacle(Stage& stage, Agent& agent);

// Walks a grid walker out from under a wall, shape or box that has been put on it, before it thinks again.
// It goes in one straight leg, so its task carries on from its next stop as usual.
class Unearthing : public Cloneable<Unearthing, System> {
 public:
  void configure(Stage& /*stage*/, const Value& /*value*/) override {}
  Request<> catchUp(Stage& stage) override;

 private:
  int revisionSeen_ = -1;
  bool looksAgain_ = false;
  std::set<int> startedInside_;  // the agents that were put down in an obstacle, and are told so instead
};

}  // namespace headoff
