#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "scene/scene.hpp"

namespace headoff {

class Stage;
struct RunEnd;
struct World;

// The first tick that ends at or after `time`. Throws an Error for `field` when no run has that time.
int tickAt(double time, const std::string& field);

// One run, forwards only: a scene, its seed and its tick-stamped inputs. Timeline adds seeking and editing.
class Simulation {
 public:
  static constexpr std::int64_t unlimited = INT64_MAX / 2;

  // All that is needed to continue a run. Take one only when settled.
  struct Checkpoint {
    std::shared_ptr<const World> world;
    int tick;
    int inputsApplied;
  };

  explicit Simulation(Scene scene);
  Simulation(Simulation&& other) noexcept;
  Simulation& operator=(Simulation&& other) noexcept;
  ~Simulation();

  // Plays until every task has ended, or until that time.
  void run(double until);
  // Plays towards the end of that tick, taking search nodes off the budget. True once there and settled.
  bool advanceTo(int tick, std::int64_t& budget);

  int tick() const;
  // Nothing more happens in the present tick.
  bool settled() const;
  // Every task has ended, no system is busy, and no input is still to come.
  bool finished() const;
  // The run as it was when it finished, or else null.
  const RunEnd* end() const;
  int inputsApplied() const;

  const Scene& scene() const;
  const Stage& stage() const;

  Checkpoint checkpoint() const;
  void restore(const Checkpoint& checkpoint);
  // Goes back to the start of this scene, keeping what searches have learned about the map.
  void restart(Scene scene);
  // Swaps in a scene that differs only in what has no effect on the run so far.
  void adopt(Scene scene);
  // Lends out the scene's inputs, uncopied. Give them back before anything else, with those applied
  // unchanged.
  std::vector<Value> takeInputs();
  void putInputs(std::vector<Value> inputs);
  // Drops old tracks, events and inputs. The run goes on the same, but can no longer be replayed or scored.
  void forgetPast();

 private:
  struct Run;

  std::unique_ptr<Run> run_;
};

}  // namespace headoff
