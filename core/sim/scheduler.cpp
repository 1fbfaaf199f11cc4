#include "sim/scheduler.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

#include "sim/catches.hpp"

namespace headoff {
namespace {

// Agents that keep waking one another are put off to the next tick, so that time always moves on.
constexpr int mostThoughtsInAnInstant = 16;
// In search nodes, about what a thought costs without its searches.
constexpr int costOfAThought = 4;

class Agenda {
 public:
  Agenda(Stage& stage, double horizon, bool inclusive)
      : stage_(stage), horizon_(horizon), inclusive_(inclusive) {
    heedChanges();
    stage_.takeWoken();
    for (const Agent& agent : stage_.agents()) note(agent);
  }

  void note(const Agent& agent) {
    const double time = agent.next.wakeAt;
    if (agent.running() && (time < horizon_ || (inclusive_ && time == horizon_))) {
      due_.emplace(time, agent.behaviour->turn(), agent.index);
    }
  }

  // The agent that is due first, or null.
  Agent* peek() {
    heedChanges();
    for (const int index : stage_.takeWoken()) note(stage_.agents()[index]);
    for (; !due_.empty(); due_.pop()) {
      Agent& agent = stage_.agents()[std::get<int>(due_.top())];
      if (agent.running() && agent.next.wakeAt == std::get<double>(due_.top())) return &agent;
    }
    return nullptr;
  }

 private:
  void heedChanges() {
    World& world = stage_.world();
    if (std::exchange(world.revisionHeeded, world.revision) == world.revision) return;
    for (Agent& agent : world.agents) stage_.wake(agent);
  }

  using Entry = std::tuple<double, Turn, int>;
  Stage& stage_;
  double horizon_;
  bool inclusive_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> due_;
};

// False when the behaviour was suspended.
bool think(Stage& stage, Agent& agent) {
  const int thoughts = agent.thoughtAt == stage.now() ? agent.thoughtsThen : 0;
  if (thoughts >= mostThoughtsInAnInstant) {
    agent.next.wakeAt = stage.nextTickTime();
    return true;
  }
  Next next = agent.behaviour->think(stage, agent);
  if (stage.suspended()) return false;
  stage.budget() -= costOfAThought;
  agent.thoughtAt = stage.now();
  agent.thoughtsThen = thoughts + 1;
  if (next.outcome != Outcome::running) {
    stage.finish(agent, next.outcome, next.why);
  } else if (agent.running()) {
    if (!(next.wakeAt > stage.now())) next.wakeAt = stage.nextTickTime();
    if (next.quarry >= 0) stage.agents()[next.quarry].hunted = true;
    agent.next = std::move(next);
  }
  return true;
}

// Lets every agent that is due think. False when the budget ran out.
bool workThrough(Agenda& agenda, Stage& stage) {
  while (Agent* agent = agenda.peek()) {
    if (stage.budget() <= 0) return false;
    stage.world().now = agent->next.wakeAt;
    resolveCatchesAround(stage, *agent, stage.now());
    if (agenda.peek() != agent) continue;  // the catch ended it, or woke one who goes first
    if (!think(stage, *agent)) return false;
    agenda.note(*agent);
  }
  return true;
}

}  // namespace

bool thinkUntil(Stage& stage, double horizon, bool inclusive) {
  stage.resume();
  Agenda agenda(stage, horizon, inclusive);
  do {
    if (!workThrough(agenda, stage)) return false;
    stage.world().now = horizon;
    resolveAllCatches(stage, horizon);
  } while (agenda.peek() != nullptr);
  return true;
}

}  // namespace headoff
