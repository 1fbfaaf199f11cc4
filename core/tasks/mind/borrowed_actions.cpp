#include <algorithm>

#include "base/text.hpp"
#include "tasks/mind/action.hpp"

namespace headoff {
namespace {

// Drives the behaviour of a task as the scheduler would, and turns its outcome into success or failure.
class BorrowedTask : public Cloneable<BorrowedTask, Action> {
 public:
  explicit BorrowedTask(const Value& settings) : task_(Value(settings).set("type", settings["do"])) {}

  Act act(const Actor& actor) override {
    Stage& stage = actor.stage;
    const bool needsTarget = task_["type"].text() != "go";
    if (needsTarget && target_ != actor.senses.target) release(actor);
    if (!behaviour_) {
      if (!needsTarget && isAtGoal(actor))
        return Act::end(Status::success, say("is at {}", task_["to"].cell()));
      start(actor, needsTarget);
    }
    // Others wake a `go` whose plan they cross, and a mind cannot tell that from its own ticks.
    const bool mayBeStale = !needsTarget || revision_ != stage.revision();
    if (stage.now() >= next_.wakeAt || (next_.wakesOnChange && mayBeStale)) {
      Next next = behaviour_->think(stage, actor.self).finish();
      if (stage.suspended()) return {};
      if (next.outcome != Outcome::running) return ending(next.outcome, stage.now());
      if (!(next.wakeAt > stage.now())) next.wakeAt = stage.nextTickTime();
      next_ = std::move(next);
      revision_ = stage.revision();
    }
    Act act{.wakeAt = next_.wakeAt, .target = next_.target};
    if (act.target >= 0 && actor.senses.sees) {
      act.look = stage.positionOf(stage.agents()[act.target]) - stage.positionOf(actor.self);
    }
    return act;
  }

  void release(const Actor& actor) override {
    if (!behaviour_) return;
    behaviour_->halt(actor.stage, actor.self);
    behaviour_ = {};
    actor.self.announced = false;
    actor.self.pose = {.facing = actor.self.pose.facing};
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (behaviour_) behaviour_->draw(stage, self, overlay);
  }

 private:
  bool isAtGoal(const Actor& actor) const {
    const Waypoint stop = actor.self.plan.nextStop(actor.stage.now());
    return stop == Waypoint{task_["to"].point(), actor.stage.now()};
  }

  void start(const Actor& actor, bool needsTarget) {
    target_ = actor.senses.target;
    if (needsTarget) {
      task_.set(task_["type"].text() == "flee" ? "from" : "target", actor.stage.agents()[target_].id);
    }
    behaviour_ = makeBehaviour(actor.stage.registry(), task_);
    next_ = Next::at(actor.stage.now());
  }

  Act ending(Outcome outcome, double now) const {
    const bool succeeded = outcome == Outcome::arrived || outcome == Outcome::caught;
    if (succeeded && task_.has("to"))
      return Act::end(Status::success, say("reached {} at {} s", task_["to"].cell(), now));
    return Act::end(succeeded ? Status::success : Status::failure,
                    say("its {} ended as {} at {} s", task_["type"].text(), nameOf(outcome), now));
  }

  Value task_;
  Cloned<Behaviour> behaviour_;
  Next next_;
  int target_ = -1;
  int revision_ = 0;
};

// A mind is shared between agents, so it names none: its task supplies the target.
Params withoutAgents(Params params) {
  std::erase_if(params, [](const Param& param) {
    return (param.kind == Param::Kind::list ? param.parts.front() : param).kind == Param::Kind::agent;
  });
  for (Param& param : params) {
    for (Option& option : param.options) option.params = withoutAgents(std::move(option.params));
  }
  return params;
}

const char* hindranceToGoing(const Facts& facts, const Value& settings) {
  return settings["partial"].flag() || isConnectedTo(facts, settings["to"].cell())
             ? nullptr
             : "has no path to its goal";
}

const char* hindranceToChasing(const Facts& facts, const Value& /*settings*/) {
  const Agent* target = facts.target();
  if (target == nullptr) return "has nobody to chase";
  return isConnectedTo(facts, nearestCell(facts.stage.positionOf(*target))) ? nullptr
                                                                            : "has no path to its target";
}

const char* hindranceToFleeing(const Facts& facts, const Value& /*settings*/) {
  return facts.target() == nullptr ? "has nobody to flee from" : nullptr;
}

}  // namespace

std::vector<ActionType> borrowedActions(const Registry& registry) {
  std::vector<ActionType> types;
  for (const TaskType& task : registry.tasks) {
    const auto borrow = [&](const char* name, decltype(ActionType::hindrance) hindrance) {
      if (task.name != name) return;
      types.push_back(
          {{name, task.description, withoutAgents(task.params)}, true, makeAction<BorrowedTask>, hindrance});
    };
    borrow("go", hindranceToGoing);
    borrow("chase", hindranceToChasing);
    borrow("flee", hindranceToFleeing);
  }
  return types;
}

}  // namespace headoff
