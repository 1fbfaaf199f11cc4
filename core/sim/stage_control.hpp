#pragma once

#include <utility>
#include <vector>

#include "sim/stage.hpp"

namespace headoff {

// The stage as the simulation that drives it sees it. Behaviours and systems get only the Stage.
class StageControl : public Stage {
 public:
  StageControl(World world, const Registry& registry) : Stage(std::move(world), registry) {}

  World& world() { return world_; }
  const World& world() const { return world_; }
  void restore(const World& world);
  void forgetPast();

  std::vector<int> takeWoken() { return std::exchange(woken_, {}); }
  // The nodes that have been charged since the last call.
  Budget takeCharges() { return std::exchange(charges_, 0); }

  // See CastChanges.
  void beginEra() {
    ++castChanges_.era;
    castChanges_.agents.clear();
  }
  void noteChangeOf(const Agent& agent) { castChanges_.agents.push_back(agent.index); }

  using Stage::paint;
  using Stage::stop;
};

}  // namespace headoff
