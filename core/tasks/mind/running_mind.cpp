#include "tasks/mind/running_mind.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "tasks/mind/conditions.hpp"

namespace headoff {

RunningMind::RunningMind(std::shared_ptr<const MindDefinition> definition, const std::string& firstState)
    : definition_(std::move(definition)), brain_(definition_->chart, firstState) {}

void RunningMind::decide(const ActionContext& context, Blackboard& board) {
  const Situation situation = context.situation();
  const auto canRun = [&](int index) {
    if (node(index).action->whyItCannotRun(situation) == nullptr) return true;
    if (node(index).heedsTraffic) thwarted_ = index;
    return false;
  };
  const MindDecision decision = brain_.decide(board, canRun);
  for (const ActionChange& change : decision.actions) apply(context, change);
  noteIfStranded(context);
  if (decision.stateChange) explain(context, *decision.stateChange);
  constexpr int chartNodesPerSearchNode = 8;
  context.stage.charge(definition_->chart->size() / chartNodesPerSearchNode);
}

void RunningMind::apply(const ActionContext& context, const ActionChange& change) {
  const MindDefinition::Node& changed = node(change.node);
  if (change.kind == ActionChange::Kind::start) {
    actions_[change.node] = changed.action;
    return;
  }
  if (change.kind == ActionChange::Kind::halt) {
    context.stage.explain(context.self, "halt", say("Halts {} after {} s.", changed.label, change.ranFor),
                          Value::record({{"action", changed.label}, {"node", changed.path}}));
  }
  dropAction(context, change.node);
}

void RunningMind::noteIfStranded(const ActionContext& context) {
  // Trying the same action again must not cut a step aside short.
  const bool isSteppingAside = isStranded_ && context.self.plan.endTime() > context.stage.now();
  const bool onlyRetries = actions_.size() == 1 && actions_.contains(thwarted_);
  if (!actions_.empty() && !(isSteppingAside && onlyRetries)) thwarted_ = -1;
  if (isStranded_ && thwarted_ < 0) releaseBody(context);
  isStranded_ = thwarted_ >= 0;
  if (isStranded_) context.publish({.isFreeBody = context.traits.isFreeBody, .plansAroundOthers = true});
}

void RunningMind::dropAction(const ActionContext& context, int index) {
  if (index == walker_) releaseBody(context);
  actions_.erase(index);
}

void RunningMind::releaseBody(const ActionContext& context) {
  if (walker_ < 0 && !isStranded_) return;
  if (walker_ >= 0) actions_[walker_]->release(context);
  walker_ = -1;
  isStranded_ = false;
  context.stage.follow(context.self, Route({context.self.plan.nextStop(context.stage.now())}));
  // A free body may have stopped anywhere, so it stays one until it next walks the grid.
  context.publish({.isFreeBody = context.traits.isFreeBody});
}

void RunningMind::giveBodyTo(const ActionContext& context, int index) {
  releaseBody(context);
  walker_ = index;
  Pose& pose = context.self.pose;
  if (pose.isBox && !actions_[index]->movesAsBox()) pose = {.facing = pose.facing};
}

// The first walking action has the body, and any others wait for it.
Request<ActionResult> RunningMind::act(const ActionContext& context, Blackboard& board) {
  int walker = -1;
  std::vector<int> standing;
  for (const auto& [index, action] : actions_) {
    if (!node(index).walks) {
      standing.push_back(index);
    } else if (walker < 0) {
      walker = index;
    }
  }
  ActionResult whole;
  if (walker >= 0 && !isStranded_) {
    if (walker != walker_) giveBodyTo(context, walker);
    whole = co_await carryOut(context, board, walker);
  }
  for (const int index : standing) {
    const ActionResult result = co_await carryOut(context, board, index);
    if (result.look != Vec{}) whole.look = result.look;
  }
  co_return whole;
}

Request<ActionResult> RunningMind::carryOut(const ActionContext& context, Blackboard& board, int index) {
  const double ownSpeed = context.self.speed;
  context.self.speed *= node(index).pace;
  ActionResult result = co_await actions_[index]->act(context);
  context.self.speed = ownSpeed;
  if (result.status == Status::running) co_return result;
  dropAction(context, index);
  if (result.status == Status::failure && node(index).heedsTraffic) thwarted_ = index;
  brain_.finish(board, index, result.status);
  whyActionEnded_ = std::move(result.why);
  co_return ActionResult{};
}

const Action* RunningMind::walkingAction() const {
  const auto found = actions_.find(walker_);
  return found == actions_.end() ? nullptr : found->second.get();
}

void RunningMind::explain(const ActionContext& context, const StateChange& change) {
  const Situation situation = context.situation();
  std::string reasons = clauseFor(change.ending, situation);
  for (const int index : change.fired) {
    const std::string clause = noteOn(index, situation, change.board);
    if (reasons.find(clause) == std::string::npos) reasons += (reasons.empty() ? "" : "; ") + clause;
  }
  const double now = context.stage.now();
  const std::string name = change.state < 0 ? "none" : node(change.state).label;
  Value details = Value::record({{"state", name}});
  if (state_.empty()) {
    why_ = say("Starts in {} at {} s", name, now);
  } else {
    why_ = say("Switches from {} to {}", state_, name);
    if (reasons.empty()) reasons = say("its turn has come at {} s", now);
    details.set("from", state_);
  }
  why_ += reasons.empty() ? "." : ": " + reasons + ".";
  state_ = name;
  context.stage.explain(context.self, "state", why_, std::move(details));
}

std::string RunningMind::clauseFor(const NodeEnding& ending, const Situation& situation) const {
  switch (ending.kind) {
    case NodeEnding::Kind::finished:
      return whyActionEnded_;
    case NodeEnding::Kind::cannotGoOn:
      return say("{} at {} s", whyItCannotRun(ending.node, situation), situation.stage.now());
    case NodeEnding::Kind::timedOut:
      return say("its time of {} s is up", (*definition_->chart)[ending.node].seconds);
    case NodeEnding::Kind::nothing:
      break;
  }
  return "";
}

const char* RunningMind::whyItCannotRun(int index, const Situation& situation) const {
  const char* reason = node(index).action->whyItCannotRun(situation);
  return reason == nullptr ? "" : reason;
}

// A condition's numbers, or what keeps an action from running.
std::string RunningMind::noteOn(int index, const Situation& situation, const Blackboard& board) const {
  if (!node(index).action)
    return explainConditions((*definition_->chart)[index].conditions, board, situation);
  return brain_.statusOf(index) == Status::failure ? whyItCannotRun(index, situation) : "";
}

Value RunningMind::describe(const Situation& situation, const Blackboard& board) const {
  constexpr std::array statusNames{"unasked", "running", "success", "failure", "halted"};
  Value nodes = Value::list();
  for (int index = 0; index < definition_->chart->size(); ++index) {
    const Status status = brain_.statusOf(index);
    if (status == Status::unasked && !brain_.hasFired(index)) continue;
    Value entry = Value::record({{"path", node(index).path},
                                 {"status", statusNames[static_cast<int>(status)]},
                                 {"fired", brain_.hasFired(index)},
                                 {"active", brain_.isActive(index)}});
    const std::string note = noteOn(index, situation, board);
    if (!note.empty()) entry.set("note", note);
    nodes.push(std::move(entry));
  }
  return Value::record({{"state", state_},
                        {"since", board.stateSince},
                        {"why", why_},
                        {"nodes", nodes},
                        {"health", board.health}});
}

}  // namespace headoff
