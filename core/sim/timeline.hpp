#pragma once

#include <optional>
#include <vector>

#include "base/request.hpp"
#include "base/route.hpp"
#include "sim/live_edit_checker.hpp"
#include "sim/simulation.hpp"

namespace headoff {

// A run that can be edited, and sought both ways. Whatever was done to it, its state is exactly that of
// playing scene() from the start. Seeking and editing only say where it should be; work() gets it there.
class Timeline {
 public:
  // Without history it keeps no checkpoints, and must never be sought backwards.
  explicit Timeline(Scene scene, bool keepsHistory = true);

  const Simulation& simulation() const { return simulation_; }
  const Scene& scene() const { return simulation_.scene(); }
  int targetTick() const { return targetTick_; }
  // When the run finished, if it has been played that far since the last change.
  std::optional<int> endTick() const { return endTick_; }

  void seek(int tick);
  // Spends about this many search nodes. True once at the target, and settled.
  bool work(std::int64_t budget = Simulation::unlimited);

  // Spends about this many search nodes on the scores. True once they are known, until the run moves on.
  bool workOnScores(Budget budget);
  // Finishes that work.
  const Value& scores();

  // At tick 0 this changes the scene's start, and later it records an input. A list of edits
  // is made in its order. A bad edit changes nothing, nor does the list that holds it.
  void edit(const Value& edit);
  // Swaps in another scene, keeping as much of the run as the two share.
  void revise(Scene scene);
  // Without history, call this from time to time, once work() is done and the events have been read.
  void forgetPast();

 private:
  bool isForMissingAgent(const Value& edit) const;
  void recordInput(Value input);
  void dropScores();
  void keepCheckpoint();
  void returnToCheckpoint();
  void dropCheckpoints(int sharedInputs, int firstChangedTick);

  Simulation simulation_;
  bool keepsHistory_;
  std::unique_ptr<LiveEditChecker> checker_;  // made when first needed
  int targetTick_ = 0;
  std::optional<int> endTick_;
  std::vector<Simulation::Checkpoint> checkpoints_;  // in order of tick
  int checkpointSpacing_ = ticksPerSecond / 2;
  std::unique_ptr<Request<Value>> scoring_;
  Value scores_;  // a list, once known
};

}  // namespace headoff
