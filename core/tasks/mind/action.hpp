#pragma once

#include <memory>
#include <string>
#include <vector>

#include "mind/blackboard.hpp"
#include "tasks/mind/combat.hpp"
#include "tasks/mind/situation.hpp"

namespace headoff {

// All that an action may use and change.
struct ActionContext {
  Stage& stage;
  Agent& self;
  const Senses& senses;
  const PatrolPoints& patrol;
  Combat& combat;
  Traits& traits;  // the agent's; change them through publish()

  Situation situation() const { return {stage, self, senses, patrol}; }
  // Tells others what the agent is while this action has its body. Call it before planning.
  void publish(Traits ofAction) const;
};

// What an action asks for when it has acted. It acts again in the next tick at the latest.
struct ActionResult {
  Status status = Status::running;
  std::string why;  // for an ending, as a clause: "reached (3, 4) at 2.5 s"
  double wakeAt = infinity;
  int target = -1;  // the agent that it catches by coming within the catch radius
  Vec look;         // which way to turn; zero for the way that it is moving

  static ActionResult until(double time) { return {.wakeAt = time}; }
  static ActionResult looking(Vec heading) { return {.look = heading}; }
  static ActionResult end(Status status, std::string why) {
    return {.status = status, .why = std::move(why)};
  }
};

// An action is made from its settings once. Each run of it, until it ends or is halted, is a copy of that.
class Action : public Polymorphic<Action> {
 public:
  // Why it cannot start or go on, or null. It is asked of the original in every tick, so it must not search.
  virtual const char* whyItCannotRun(const Situation& /*situation*/) const { return nullptr; }
  // It moves the agent as a box with a height, which it stays until another kind of action walks.
  virtual bool movesAsBox() const { return false; }
  virtual Request<ActionResult> act(const ActionContext& context) = 0;
  // Lets go of the body and of any plan. After a move by hand it is asked to act again.
  virtual void release(const ActionContext& /*context*/) {}

  virtual void draw(const Stage& /*stage*/, const Agent& /*self*/, Overlay& /*overlay*/) const {}
};

// One value of `do`.
struct ActionType {
  Option option;
  bool walks;  // only one such action can have the body at a time
  std::unique_ptr<Action> (*make)(const Value& settings);
};

template <class Kind>
std::unique_ptr<Action> makeAction(const Value& settings) {
  return std::make_unique<Kind>(settings);
}

// A `seconds` setting that means "for ever" when it is left out.
double secondsOrForEver(const Value& seconds);

ActionType idleAction();
ActionType shootAction();
ActionType patrolAction();
ActionType searchAction();
ActionType coverAction();
// Those of the registry's tasks that serve as actions, with all their methods and settings.
std::vector<ActionType> borrowedActions(const Registry& registry);

}  // namespace headoff
