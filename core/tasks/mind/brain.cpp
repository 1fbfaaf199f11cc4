#include "tasks/mind/brain.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace headoff {

Brain::Brain(std::shared_ptr<const Chart> chart, double now, const std::string& firstState)
    : chart_(std::move(chart)),
      memories_(chart_->nodes.size()),
      start_(now),
      current_(chart_->findState(firstState)),
      stateSince_(now) {}

Facts Brain::factsFor(const Stage& stage, const Agent& self, const Senses& senses,
                      const Combat& combat) const {
  return {stage, self, senses, combat, stage.now() - start_, stage.now() - stateSince_, latestAction_};
}

void Brain::decide(const Actor& actor) {
  for (Memory& memory : memories_) memory.before = std::exchange(memory.status, Status::unasked);
  switch (chart_->kind) {
    case Chart::Kind::stateMachine:
      stepMachine(actor);
      break;
    case Chart::Kind::decisionTree:
      walkDecisions(actor);
      break;
    case Chart::Kind::behaviourTree:
      tickTree(actor);
      break;
  }
  news_.clear();
}

// Takes the first transition that holds, and no second one in the same tick.
void Brain::stepMachine(const Actor& actor) {
  const auto firstToHold = [&](int owner) {
    for (const int transition : node(owner).children) {
      const bool applies = owner == current_ || node(transition).leadsTo != current_;
      if (applies && ask(actor, transition)) return transition;
    }
    return -1;
  };
  if (namer_ < 0) {
    current_ = current_ < 0 ? chart_->states.front() : current_;
    enterState(actor, current_, {});
  } else {
    int fired = firstToHold(0);
    if (fired < 0) fired = firstToHold(current_);
    if (fired >= 0) {
      enterState(actor, node(fired).leadsTo, {fired});
      switchAction(actor, node(fired).leadsTo);
    }
  }
  memories_[current_].status = request(actor, current_);
}

void Brain::walkDecisions(const Actor& actor) {
  int index = 0;
  while (node(index).kind == NodeKind::condition) index = node(index).children[ask(actor, index) ? 0 : 1];
  if (index != current_) {
    enterState(actor, index, changedConditions());
    switchAction(actor, index);
  }
  memories_[index].status = request(actor, index);
}

void Brain::switchAction(const Actor& actor, int index) {
  if (current_ >= 0) {
    dropAction(actor, current_);
    memories_[current_] = {};
  }
  current_ = index;
}

bool Brain::ask(const Actor& actor, int index) {
  const bool holds = node(index).test.holds(factsFor(actor));
  memories_[index].status = holds ? Status::success : Status::failure;
  return holds;
}

// Those whose answer has turned round, and those newly asked that hold, unless the mind has only fallen back
// on them.
std::vector<int> Brain::changedConditions() const {
  std::vector<int> changed;
  if (stateName_.empty()) return changed;
  bool fellBack = false;
  for (int index = 0; index < static_cast<int>(memories_.size()); ++index) {
    const Memory& memory = memories_[index];
    if (node(index).kind != NodeKind::condition || memory.status == Status::unasked) continue;
    const bool holds = memory.status == Status::success;
    if (memory.before == Status::unasked ? !holds || fellBack : memory.status == memory.before) continue;
    changed.push_back(index);
    fellBack |= !holds;
  }
  return changed;
}

void Brain::enterState(const Actor& actor, int namer, std::vector<int> fired) {
  constexpr std::size_t mostClauses = 3;
  if (fired.size() > mostClauses) fired.resize(mostClauses);
  std::string reasons = news_;
  for (const int index : fired) {
    const std::string clause = node(index).test.tell(factsFor(actor));
    if (reasons.find(clause) == std::string::npos) reasons += (reasons.empty() ? "" : "; ") + clause;
  }
  const std::string name = namer < 0 ? "none" : node(namer).name();
  const double now = actor.stage.now();
  why_ = stateName_.empty() ? say("Starts in {} at {} s", name, now)
                            : say("Switches from {} to {}", stateName_, name);
  if (reasons.empty() && !stateName_.empty()) reasons = say("its turn has come at {} s", now);
  why_ += reasons.empty() ? "." : ": " + reasons + ".";
  Value details = Value::record({{"state", name}});
  if (!stateName_.empty()) details.set("from", stateName_);
  actor.stage.explain(actor.self, "state", why_, std::move(details));
  namer_ = namer;
  stateName_ = name;
  stateSince_ = now;
  fired_ = std::move(fired);
}

// Starts the action or keeps it going, unless it has just ended or cannot run.
Status Brain::request(const Actor& actor, int index) {
  Memory& memory = memories_[index];
  const double now = actor.stage.now();
  const bool inTree = chart_->kind == Chart::Kind::behaviourTree;
  if (memory.ending != Status::unasked) {
    if (!inTree || memory.ending == Status::failure) memory.restsUntil = now + restSeconds;
    return std::exchange(memory.ending, Status::unasked);
  }
  if (now < memory.restsUntil) return inTree ? Status::failure : latestAction_;

  const ActionType& type = *node(index).action;
  if (const char* hindrance =
          type.hindrance ? type.hindrance(factsFor(actor), node(index).settings) : nullptr) {
    if (memory.action) news_ = say("{} at {} s", hindrance, now);
    if (memory.action || !inTree) latestAction_ = Status::failure;
    dropAction(actor, index);
    return Status::failure;
  }
  if (!memory.action) {
    memory.action = type.make(node(index).settings);
    memory.since = now;
    latestAction_ = Status::running;
  }
  return Status::running;
}

void Brain::dropAction(const Actor& actor, int index) {
  if (index == walker_) releaseBody(actor);
  memories_[index].action = {};
}

void Brain::releaseBody(const Actor& actor) {
  if (walker_ < 0) return;
  memories_[std::exchange(walker_, -1)].action->release(actor);
  actor.stage.follow(actor.self, Route({actor.self.plan.nextStop(actor.stage.now())}));
}

Act Brain::carryOut(const Actor& actor, int index) {
  const double speed = actor.self.speed;
  if (index == walker_) actor.self.speed *= node(index).settings["pace"].number();
  Act act = memories_[index].action->act(actor);
  actor.self.speed = speed;
  if (act.status == Status::running || actor.stage.suspended()) return act;
  dropAction(actor, index);
  memories_[index].ending = latestAction_ = act.status;
  news_ = std::move(act.why);
  return {};
}

// The first walking action has the body, and any others wait for it. It goes first, as only it can suspend.
Act Brain::act(const Actor& actor) {
  const int count = static_cast<int>(memories_.size());
  int walker = 0;
  while (walker < count && !(memories_[walker].action && node(walker).action->walks)) ++walker;
  Act whole;
  if (walker < count) {
    if (walker != walker_) releaseBody(actor);
    walker_ = walker;
    whole = carryOut(actor, walker);
    if (actor.stage.suspended()) return whole;
  }
  for (int index = 0; index < count; ++index) {
    if (!memories_[index].action || node(index).action->walks) continue;
    if (const Vec look = carryOut(actor, index).look; look != Vec{}) whole.look = look;
  }
  return whole;
}

void Brain::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  if (walker_ >= 0) memories_[walker_].action->draw(stage, self, overlay);
}

Value Brain::describe(const Stage& stage, const Agent& self, const Senses& senses,
                      const Combat& combat) const {
  constexpr std::array statusNames{"unasked", "running", "success", "failure", "halted"};
  const Facts facts = factsFor(stage, self, senses, combat);
  Value nodes = Value::list();
  for (int index = 0; index < static_cast<int>(memories_.size()); ++index) {
    const MindNode& each = node(index);
    const Status status = memories_[index].status;
    const bool fired = std::find(fired_.begin(), fired_.end(), index) != fired_.end();
    if (status == Status::unasked && !fired) continue;
    Value entry = Value::record({{"path", each.path},
                                 {"status", statusNames[static_cast<int>(status)]},
                                 {"fired", fired},
                                 {"active", index == current_ || status == Status::running}});
    if (each.kind == NodeKind::condition) entry.set("note", each.test.tell(facts));
    if (each.action && each.action->hindrance && status == Status::failure) {
      if (const char* hindrance = each.action->hindrance(facts, each.settings)) entry.set("note", hindrance);
    }
    nodes.push(std::move(entry));
  }
  return Value::record({{"state", stateName_}, {"since", stateSince_}, {"why", why_}, {"nodes", nodes}});
}

}  // namespace headoff
