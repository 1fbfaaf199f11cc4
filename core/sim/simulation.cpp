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

// Held by pointer, since the unfinished work of a tick refers to it.
struct Simulation::Run {
  explicit Run(Scene opening) : scene(std::move(opening)), stage(openingWorld(scene), *scene.registry) {}

  const std::vector<Value>& inputs() const { return scene.valid["inputs"].items(); }

  bool isInputDue() const {
    const std::size_t next = stage.world().inputsApplied;
    return next < inputs().size() && inputs()[next]["tick"].integer() <= stage.tick();
  }

  // A tick has a fixed order: thoughts within it, systems, and then all that settle() does.
  Request<> playTick() {
    ++stage.world().tick;
    co_await thinkUntil(stage, timeOfTick(stage.tick()), false);
    recordMotion(stage);
    for (const Cloned<System>& system : stage.systems()) {
      if (!system || stage.isHalted()) continue;
      stage.beginEra();
      co_await system->catchUp(stage);
      if (!stage.isHalted()) system->tick(stage);
    }
    if (stage.tick() % ticksPerSecond == 0) stage.mayAllocate(0);
    stage.charge(1 + std::ssize(stage.agents()));
    co_return co_await settle(false);
  }

  // The thoughts at the end of the tick, and then each input, followed by the thoughts that it causes.
  Request<> settle(bool hasChanged) {
    for (;; hasChanged = true) {
      for (const Cloned<System>& system : stage.systems()) {
        stage.beginEra();
        if (system && hasChanged && !stage.isHalted()) co_await system->catchUp(stage);
      }
      co_await thinkUntil(stage, timeOfTick(stage.tick()), true);
      if (!isInputDue()) break;
      stage.world().end.reset();
      applyInput(stage, inputs()[stage.world().inputsApplied++], scene);
    }
    noteEnd();
    co_return {};
  }

  void noteEnd() {
    World& world = stage.world();
    const auto isBusy = [&](const Cloned<System>& system) { return system && system->busy(stage); };
    if (world.end || std::ranges::any_of(world.agents, &Agent::running)) return;
    if (!world.isHalted && std::ranges::any_of(world.systems, isBusy)) return;
    const std::size_t eventCount = world.events.forgotten() + world.events.size();
    world.end = std::make_shared<const RunEnd>(RunEnd{world.tick, eventCount, world.systems});
  }

  void open() {
    configureSystems(stage);
    unfinished.emplace(settle(true));
  }

  // True once nothing more happens in the present tick.
  bool completeTick(Budget& budget) {
    if (!unfinished && isInputDue()) unfinished.emplace(settle(false));
    if (unfinished && !unfinished->advance(budget)) return false;
    unfinished.reset();
    budget -= stage.takeCharges();
    return true;
  }

  Scene scene;
  StageControl stage;
  std::optional<Request<>> unfinished;
};

Simulation::Simulation(Scene scene) : run_(std::make_unique<Run>(std::move(scene))) { run_->open(); }
Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::restart(Scene scene) {
  run_->unfinished.reset();
  run_->scene = std::move(scene);
  run_->stage.restore(openingWorld(run_->scene));
  run_->open();
}

void Simulation::adopt(Scene scene) { run_->scene = std::move(scene); }

std::vector<Value> Simulation::takeInputs() {
  Value inputs = run_->scene.valid["inputs"];
  run_->scene.valid.set("inputs", Value::list());
  run_->scene.written.set("inputs", Value::list());
  return std::move(inputs).takeItems();
}

void Simulation::putInputs(std::vector<Value> inputs) {
  const Value list = Value::list(std::move(inputs));
  run_->scene.valid.set("inputs", list);
  run_->scene.written.set("inputs", list);
}

void Simulation::forgetPast() {
  run_->stage.forgetPast();
  std::vector<Value> inputs = takeInputs();
  const auto applied = inputs.begin() + std::exchange(run_->stage.world().inputsApplied, 0);
  for (auto input = inputs.begin(); input != applied; ++input) {
    // Later edits may refer to what it put, such as a mind.
    if ((*input)["type"].text() == "put") run_->scene.written.set((*input)["key"].text(), (*input)["value"]);
  }
  inputs.erase(inputs.begin(), applied);
  putInputs(std::move(inputs));
}

Simulation::Checkpoint Simulation::checkpoint() const {
  return {std::make_shared<const World>(run_->stage.world()), tick(), inputsApplied()};
}

void Simulation::restore(const Checkpoint& checkpoint) {
  run_->unfinished.reset();
  run_->stage.restore(*checkpoint.world);
}

void Simulation::run(double until) {
  const int lastTick = tickAt(until, "until");
  Budget budget = unlimited;
  advanceTo(tick(), budget);
  while (tick() < lastTick && !finished()) advanceTo(tick() + 1, budget);
}

bool Simulation::advanceTo(int tick, std::int64_t& budget) {
  while (run_->completeTick(budget) && this->tick() < tick && budget > 0) {
    run_->unfinished.emplace(run_->playTick());
  }
  return settled() && this->tick() >= tick;
}

int Simulation::tick() const { return run_->stage.tick(); }
int Simulation::inputsApplied() const { return run_->stage.world().inputsApplied; }
const Scene& Simulation::scene() const { return run_->scene; }
const Stage& Simulation::stage() const { return run_->stage; }

bool Simulation::settled() const { return !run_->unfinished && !run_->isInputDue(); }

bool Simulation::finished() const { return end() != nullptr; }

const RunEnd* Simulation::end() const {
  const bool hasInputsLeft = inputsApplied() < std::ssize(run_->inputs());
  return hasInputsLeft ? nullptr : run_->stage.world().end.get();
}

}  // namespace headoff
