#include <algorithm>

#include "base/text.hpp"
#include "tasks/mind/action.hpp"

namespace headoff {
namespace {

// The other agents that a task is about; -1 for nobody.
struct TaskAgents {
  int target = -1;
  int threat = -1;
  bool operator==(const TaskAgents&) const = default;
};

// Drives the behaviour of a task as the scheduler would, and turns its outcome into success or failure.
class BorrowedTask : public Action {
 public:
  // The task takes the id of its target under `targetKey`.
  explicit BorrowedTask(const Value& settings, const char* targetKey = "target")
      : name_(settings["do"].text()), task_(Value(settings).set("type", name_)), targetKey_(targetKey) {
    if (settings.has("to")) goal_ = settings["to"].cell();
  }

  Request<ActionResult> act(const ActionContext& context) override {
    Stage& stage = context.stage;
    if (agents_ != agentsFor(context.senses)) release(context);
    if (!behaviour_) {
      if (goal_ && standsAt(context, *goal_))
        co_return ActionResult::end(Status::success, say("is at {}", *goal_));
      start(context);
    }
    if (isDue(stage)) {
      Next next = co_await behaviour_->think(stage, context.self);
      context.publish(behaviour_->traits());
      if (next.outcome != Outcome::running) co_return ending(next.outcome, stage.now());
      if (!(next.wakeAt > stage.now())) next.wakeAt = stage.nextTickTime();
      next_ = std::move(next);
      revision_ = stage.revision();
    }
    ActionResult result{.wakeAt = next_.wakeAt, .target = next_.target};
    if (result.target >= 0 && context.senses.sees) {
      result.look = stage.positionOf(stage.agents()[result.target]) - stage.positionOf(context.self);
    }
    co_return result;
  }

  void release(const ActionContext& context) override {
    if (!behaviour_) return;
    behaviour_->halt(context.stage, context.self);
    behaviour_ = {};
    context.self.announced = false;
    if (!movesAsBox()) context.self.pose = {.facing = context.self.pose.facing};
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (behaviour_) behaviour_->draw(stage, self, overlay);
  }

 protected:
  // The task starts again when these change. One with a place to go to has no target.
  virtual TaskAgents agentsFor(const Senses& senses) const { return {.target = goal_ ? -1 : senses.target}; }
  const std::optional<Cell>& goal() const { return goal_; }

 private:
  static bool standsAt(const ActionContext& context, Cell cell) {
    const double now = context.stage.now();
    return context.self.plan.nextStop(now) == Waypoint{cell.centre(), now};
  }

  void start(const ActionContext& context) {
    agents_ = agentsFor(context.senses);
    Value task = task_;
    if (agents_.target >= 0) task.set(targetKey_, context.stage.agents()[agents_.target].id);
    if (agents_.threat >= 0) task.set("threat", context.stage.agents()[agents_.threat].id);
    behaviour_ = makeBehaviour(context.stage.registry(), task);
    context.publish(behaviour_->traits());
    next_ = Next::at(context.stage.now());
  }

  bool isDue(const Stage& stage) const {
    // Others wake a walker whose plan they cross, and a mind cannot tell that from its own ticks.
    const bool mayBeStale = goal_ || revision_ != stage.revision();
    return stage.now() >= next_.wakeAt || (next_.wakesOnChange && mayBeStale);
  }

  ActionResult ending(Outcome outcome, double now) const {
    const bool succeeded = outcome == Outcome::arrived || outcome == Outcome::caught;
    if (succeeded && goal_) return ActionResult::end(Status::success, say("reached {} at {} s", *goal_, now));
    return ActionResult::end(succeeded ? Status::success : Status::failure,
                             say("its {} ended as {} at {} s", name_, nameOf(outcome), now));
  }

  std::string name_;
  Value task_;  // for the registry, which makes the behaviour from it
  const char* targetKey_;
  std::optional<Cell> goal_;

  Cloned<Behaviour> behaviour_;
  Next next_;
  TaskAgents agents_;
  int revision_ = 0;
};

class GoAction : public Cloneable<GoAction, BorrowedTask> {
 public:
  explicit GoAction(const Value& settings)
      : Cloneable(settings), to_(settings["to"].cell()), acceptsPartialPath_(settings["partial"].flag()) {}

  const char* whyItCannotRun(const Situation& situation) const override {
    return acceptsPartialPath_ || situation.mayReach(to_) ? nullptr : "has no path to its goal";
  }

 private:
  Cell to_;
  bool acceptsPartialPath_;
};

class ChaseAction : public Cloneable<ChaseAction, BorrowedTask> {
 public:
  using Cloneable::Cloneable;

  const char* whyItCannotRun(const Situation& situation) const override {
    const Agent* target = situation.target();
    if (target == nullptr) return "has nobody to chase";
    const Cell itsCell = nearestCell(situation.stage.positionOf(*target));
    return situation.mayReach(itsCell) ? nullptr : "has no path to its target";
  }
};

class FleeAction : public Cloneable<FleeAction, BorrowedTask> {
 public:
  explicit FleeAction(const Value& settings) : Cloneable(settings, "from") {}

  const char* whyItCannotRun(const Situation& situation) const override {
    return situation.target() == nullptr ? "has nobody to flee from" : nullptr;
  }
};

// It has no map, so it only finds out by trying that a place is out of reach.
class ProbeAction : public Cloneable<ProbeAction, BorrowedTask> {
 public:
  using Cloneable::Cloneable;

  const char* whyItCannotRun(const Situation& situation) const override {
    return goal() || situation.target() != nullptr ? nullptr : "has no goal, and nobody to go after";
  }
  bool movesAsBox() const override { return true; }

 protected:
  // It takes cover only from a target that it knows of.
  TaskAgents agentsFor(const Senses& senses) const override {
    TaskAgents agents = BorrowedTask::agentsFor(senses);
    if (senses.lastKnown) agents.threat = senses.target;
    return agents;
  }
};

// A mind is shared between agents, so it names none: its task supplies the target.
Params withoutAgents(Params params) {
  std::erase_if(params, [](const Param& param) {
    const Param& item = param.kind == Param::Kind::list ? param.parts.front() : param;
    return item.kind == Param::Kind::agent;
  });
  for (Param& param : params) {
    for (Option& option : param.options) option.params = withoutAgents(std::move(option.params));
  }
  return params;
}

}  // namespace

std::vector<ActionType> borrowedActions(const Registry& registry) {
  std::vector<ActionType> types;
  for (const TaskType& task : registry.tasks) {
    const auto borrow = [&](const char* name, decltype(ActionType::make) make, const char* more = "") {
      if (task.name != name) return;
      types.push_back({{name, task.description + more, withoutAgents(task.params)}, true, make});
    };
    borrow("go", makeAction<GoAction>);
    borrow("chase", makeAction<ChaseAction>);
    borrow("flee", makeAction<FleeAction>);
    borrow("probe", makeAction<ProbeAction>,
           " Without a goal it goes after the target. It ducks behind low cover from a target that it knows "
           "of.");
  }
  return types;
}

}  // namespace headoff
