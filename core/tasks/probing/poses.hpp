#pragma once

#include <map>

#include "sim/stage.hpp"

namespace headoff {

// Looks after the bodies that no probe task is steering. Grid walkers are shown jumping, crawling, squeezing
// and flying, and a box whose task has ended still makes room for a new wall.
class PoseKeeper {
 public:
  void update(Stage& stage);
  bool busy(const Stage& stage) const;

 private:
  void poseWalker(Stage& stage, Agent& agent);

  std::map<int, Mode> crossing_;  // by agent, while it is on a passable obstacle
  int revisionSeen_ = -1;
  double pushEnds_ = 0;
};

}  // namespace headoff
