#include "sim/scheduler.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

#include "sim/catches.hpp"
#include "sim/task_failure.hpp"

namespace headoff {
namespace {

// Agents that keep waking one another are put off to the next tick, so that time always moves on.
constexpr int mostThoughtsInAnInstant = 16;
// In search nodes, about what a thought costs without its searches.
constexpr int costOfAThought = 4;

class Agenda {
 public:
  Agenda(StageControl& stage, double horizon, bool inclusive)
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
  StageControl& stage_;
  double horizon_;
  bool inclusive_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> due_;
};

int thoughtsSoFar(const Stage& stage, const Agent& agent) {
  return agent.thoughtAt == stage.now() ? agent.thoughtsThen : 0;
}

void heedThought(Stage& stage, Agent& agent, Next next) {
  agent.thoughtsThen = thoughtsSoFar(stage, agent) + 1;
  agent.thoughtAt = stage.now();
  if (stage.isHalted()) return;
  if (next.outcome != Outcome::running) {
    stage.finish(agent, next.outcome, next.why);
  } else if (agent.running()) {
    if (!(next.wakeAt > stage.now())) next.wakeAt = stage.nextTickTime();
    if (next.target >= 0) stage.agents()[next.target].hunted = true;
    agent.next = std::move(next);
  }
}

// A thought, which a TaskFailure ends along with the agent's task.
struct Thought {
  Stage& stage;
  Agent& agent;
  std::optional<Request<Next>> request;
  Next next;

  bool advance(Budget& budget) {
    try {
      if (!request) request.emplace(agent.behaviour->think(stage, agent));
      if (!request->advance(budget)) return false;
      next = request->takeAnswer();
    } catch (const TaskFailure& failure) {
      stage.finish(agent, Outcome::failed, "");
      stage.explain(agent, nameOf(Outcome::failed), failure.why, failure.details);
    }
    return true;
  }
};

// The next agent to think, with the clock set to its time; or null, with the clock at the horizon.
Agent* nextThinker(Agenda& agenda, StageControl& stage, double horizon) {
  do {
    while (Agent* agent = agenda.peek()) {
      stage.world().now = agent->next.wakeAt;
      resolveCatchesAround(stage, *agent, stage.now());
      if (agenda.peek() != agent) continue;  // the catch ended it, or woke one who goes first
      if (thoughtsSoFar(stage, *agent) < mostThoughtsInAnInstant) return agent;
      agent->next.wakeAt = stage.nextTickTime();
      agenda.note(*agent);
    }
    stage.world().now = horizon;
    resolveAllCatches(stage, horizon);
  } while (agenda.peek() != nullptr);
  return nullptr;
}

}  // namespace

Request<> thinkUntil(StageControl& stage, double horizon, bool inclusive) {
  stage.beginEra();
  Agenda agenda(stage, horizon, inclusive);
  while (Agent* agent = nextThinker(agenda, stage, horizon)) {
    Thought thought{stage, *agent};
    co_await thought;
    heedThought(stage, *agent, std::move(thought.next));
    stage.noteChangeOf(*agent);
    agenda.note(*agent);
    co_await Spend{costOfAThought + stage.takeCharges()};
  }
  co_return {};
}

}  // namespace headoff
