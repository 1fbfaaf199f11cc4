#include "sim/simulation.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "sim/scheduler.hpp"
#include "sim/staging.hpp"

namespace headoff {
namespace {

void recordMotion(Stage& stage) {
  for (Agent& agent : stage.agents()) {
    agent.track.record(agent.plan, stage.now());
    const Vec velocity = agent.plan.velocityBefore(stage.now());
    if (velocity != Vec{}) agent.pose.facing = unit(velocity);
  }
}

}  // namespace

int tickAt(double time, const std::string& field) {
  if (!(time >= 0)) refuse(field, "must be a number of seconds, 0 or more.");
  if (time > limits::runSeconds)
    refuseOverLimit(field, say("is past the limit of {} s.", limits::runSeconds));
  return static_cast<int>(std::ceil(time * ticksPerSecond - 1e-6));
}

Simulation::Simulation(Scene scene)
    : scene_(std::move(scene)), stage_(std::make_unique<Stage>(openingWorld(scene_), *scene_.registry)) {
  configureFixtures(*stage_);
}

void Simulation::restart(Scene scene) {
  scene_ = std::move(scene);
  restore({openingWorld(scene_), 0});
  configureFixtures(*stage_);
}

void Simulation::restore(const Checkpoint& checkpoint) {
  stage_->restore(checkpoint.world);
  inputsApplied_ = checkpoint.inputsApplied;
  phase_ = Phase::settling;
}

void Simulation::run(double until) {
  const int lastTick = tickAt(until, "until");
  std::int64_t budget = unlimited;
  advanceTo(tick(), budget);
  while (tick() < lastTick && !finished()) advanceTo(tick() + 1, budget);
}

bool Simulation::advanceTo(int tick, std::int64_t& budget) {
  stage_->budget() = budget;
  while (completeTick() && this->tick() < tick && stage_->budget() > 0) {
    ++stage_->world().tick;
    phase_ = Phase::moving;
  }
  budget = stage_->budget();
  return settled() && this->tick() >= tick;
}

// A tick has a fixed order: thoughts within it, fixtures, thoughts at its end, and then each input, followed
// by the thoughts that it causes.
bool Simulation::completeTick() {
  if (settled()) return true;
  Stage& stage = *stage_;
  const double end = timeOfTick(tick());
  if (phase_ == Phase::moving) {
    if (!thinkUntil(stage, end, false)) return false;
    recordMotion(stage);
    for (const Cloned<Fixture>& fixture : stage.world().fixtures) {
      if (fixture) fixture->tick(stage);
    }
    stage.budget() -= 1 + static_cast<std::int64_t>(stage.agents().size());
  }
  phase_ = Phase::settling;
  while (thinkUntil(stage, end, true)) {
    const Value* input = dueInput();
    if (input == nullptr) {
      phase_ = Phase::settled;
      return true;
    }
    applyInput(stage, *input, scene_);
    ++inputsApplied_;
  }
  return false;
}

const Value* Simulation::dueInput() const {
  const std::vector<Value>& inputs = scene_.valid["inputs"].items();
  const bool due = inputsApplied_ < inputs.size() && inputs[inputsApplied_]["tick"].integer() <= tick();
  return due ? &inputs[inputsApplied_] : nullptr;
}

bool Simulation::settled() const { return phase_ == Phase::settled && dueInput() == nullptr; }

bool Simulation::finished() const {
  const World& world = stage_->world();
  const auto isBusy = [&](const Cloned<Fixture>& fixture) { return fixture && fixture->busy(*stage_); };
  return settled() && inputsApplied_ == scene_.valid["inputs"].items().size() &&
         std::none_of(world.agents.begin(), world.agents.end(), std::mem_fn(&Agent::running)) &&
         std::none_of(world.fixtures.begin(), world.fixtures.end(), isBusy);
}

}  // namespace headoff
