#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/cloned.hpp"
#include "base/request.hpp"
#include "scene/overlay.hpp"
#include "scene/registry.hpp"
#include "scene/value.hpp"
#include "sim/latest_search.hpp"
#include "sim/traits.hpp"

namespace headoff {

class Stage;
struct Agent;

enum class Outcome { running, arrived, caught, missed, noPath, stuck, stopped, failed };
const char* nameOf(Outcome outcome);

// What a behaviour asks for when it has thought.
struct Next {
  double wakeAt = infinity;
  bool wakesOnChange = true;  // also think again as soon as the map or the cast changes
  int target = -1;            // the agent that it catches by coming within the catch radius
  Outcome outcome = Outcome::running;
  std::string why;

  // An exact time, which need not be on a tick.
  static Next at(double time) { return {.wakeAt = time}; }
  static Next whenDisturbed() { return {}; }
  // For free bodies: exactly one thought in each tick, at its start.
  static Next nextTick() { return {.wakeAt = 0, .wakesOnChange = false}; }
  // Ends the task now. The agent stops where it is, and `why` becomes an event named after the outcome.
  static Next finish(Outcome outcome, std::string why) { return {.outcome = outcome, .why = std::move(why)}; }
};

// An agent's result beside the best possible. Infinity stands for unknown or impossible.
struct Score {
  std::string method;
  std::string measure = "time";  // or "cost"
  double value = infinity;
  double best = infinity;
  bool hindsight = false;
  std::string verdict;
};

// At the same instant, agents think in this order, and then in the scene's order.
enum class Turn { scripted, evading, planning };

// How one agent carries out one task. Derive from Cloneable<Yours, Behaviour>: a run is checkpointed by
// copying, so hold agents by index, keep no pointers into the stage, and share large data that never changes.
// When an agent is moved by hand, changed, or given another try, it gets a new behaviour.
class Behaviour : public Polymorphic<Behaviour> {
 public:
  // Decides at stage.now(), and moves the agent only through stage.follow(). It may be called early and in
  // mid-step, so plan from self.plan.nextStop(now).
  // For long work, co_await a request. The clock waits meanwhile, but the const members may be called.
  virtual Request<Next> think(Stage& stage, Agent& self) = 0;

  const Traits& traits() const { return traits_; }
  // A mind has interrupted it, and will not call think() again.
  virtual void halt(Stage& /*stage*/, Agent& /*self*/) {}
  // The agent is about to be moved by hand, or given another try. With false, it gets a new behaviour.
  virtual bool carriesOnWhenMoved(const Stage& /*stage*/) { return false; }
  virtual Turn turn() const { return Turn::planning; }

  // The memory of what it holds that grows with the map, such as a field. See Stage::mayAllocate.
  virtual std::size_t bytes() const { return 0; }
  // In a run without history, drops what it has logged only for pictures and scores.
  virtual void forgetPast() {}

  // These cannot affect the run, and are also called after the task has ended.
  virtual void draw(const Stage& /*stage*/, const Agent& /*self*/, Overlay& /*overlay*/) const {}
  // Data for a panel, or null when it has none on that topic.
  virtual Value answer(const Stage& /*stage*/, const Agent& /*self*/, std::string_view /*topic*/) const {
    return {};
  }
  // A function of the run alone, whenever and however often it is asked. It is dropped if the run moves on
  // first. A thought may be waiting meanwhile, so it searches with findPathForScore, or a search of its own.
  virtual Request<std::optional<Score>> score(const Stage& /*stage*/, const Agent& /*self*/) const {
    return std::nullopt;
  }
  // For the stepper, which runs it again.
  virtual LatestSearch latestSearch(const Stage& /*stage*/) const { return {}; }

 protected:
  Traits traits_;
};

// For a TaskType whose behaviour is made from the validated task.
template <class Kind>
std::unique_ptr<Behaviour> construct(const Value& task) {
  return std::make_unique<Kind>(task);
}

std::unique_ptr<Behaviour> makeBehaviour(const Registry& registry, const Value& validatedTask);

}  // namespace headoff
