#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/cloned.hpp"
#include "tasks/mind/facts.hpp"

namespace headoff {

// All that an action may use and change.
struct Actor {
  Stage& stage;
  Agent& self;
  const Senses& senses;
  Combat& combat;
};

// What an action asks for when it has acted. It acts again in the next tick at the latest.
struct Act {
  Status status = Status::running;
  std::string why;  // for an ending, as a clause: "reached (3, 4) at 2.5 s"
  double wakeAt = infinity;
  int target = -1;
  Vec look;  // which way to turn; zero for the way that it is moving

  static Act until(double time) { return {.wakeAt = time}; }
  static Act looking(Vec heading) { return {.look = heading}; }
  static Act end(Status status, std::string why) { return {.status = status, .why = std::move(why)}; }
};

// One run of an action, from its start until it ends or is halted.
class Action : public Polymorphic<Action> {
 public:
  // When it leaves the stage suspended, its result is ignored and it is called again at the same instant.
  virtual Act act(const Actor& actor) = 0;
  // Lets go of the body and of any plan. After a move by hand it is asked to act again.
  virtual void release(const Actor& /*actor*/) {}
  virtual void draw(const Stage& /*stage*/, const Agent& /*self*/, Overlay& /*overlay*/) const {}
};

// One value of `do`.
struct ActionType {
  Option option;
  bool walks;  // only one such action can have the body at a time
  std::unique_ptr<Action> (*make)(const Value& settings);
  // Why it cannot start or go on, or null. It is asked in every tick, so it must not search.
  const char* (*hindrance)(const Facts& facts, const Value& settings) = nullptr;
};

template <class Kind>
std::unique_ptr<Action> makeAction(const Value& settings) {
  return std::make_unique<Kind>(settings);
}

// False when it is plain, without a search, that the agent cannot get there.
bool isConnectedTo(const Facts& facts, Cell cell);
// The heading of one who has been looking from side to side across `degrees` for `seconds`.
Vec sweptHeading(Vec middle, double degrees, double seconds);

ActionType idleAction();
ActionType shootAction();
ActionType patrolAction();
ActionType searchAction();
ActionType coverAction();
// The `go`, `chase` and `flee` tasks as actions, with all their methods and settings.
std::vector<ActionType> borrowedActions(const Registry& registry);

}  // namespace headoff
