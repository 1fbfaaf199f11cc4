#include "mind/brain.hpp"

#include <algorithm>
#include <utility>

namespace headoff {

Brain::Brain(std::shared_ptr<const Chart> chart, const std::string& firstState)
    : chart_(std::move(chart)), memories_(chart_->size()), current_(chart_->findState(firstState)) {}

MindDecision Brain::decide(Blackboard& board, const Precondition& canRun) {
  if (!hasDecided_) {
    board.startedAt = board.now;
    board.stateSince = board.now;
    board.latestAction = Status::unasked;
  }
  for (Memory& memory : memories_) memory.before = std::exchange(memory.status, Status::unasked);
  Pass pass{board, canRun, {}};
  switch (chart_->kind()) {
    case Chart::Kind::stateMachine:
      stepMachine(pass);
      break;
    case Chart::Kind::decisionTree:
      walkDecisions(pass);
      break;
    case Chart::Kind::behaviourTree:
      tickTree(pass);
      break;
  }
  hasDecided_ = true;
  ending_ = {};
  return std::move(pass.decision);
}

void Brain::finish(Blackboard& board, int node, Status status) {
  memories_[node].isActing = false;
  memories_[node].ending = status;
  board.latestAction = status;
  ending_ = {NodeEnding::Kind::finished, node};
}

bool Brain::hasFired(int node) const { return std::find(fired_.begin(), fired_.end(), node) != fired_.end(); }

// Takes the first transition that holds, and no second one in the same tick.
void Brain::stepMachine(Pass& pass) {
  if (!hasDecided_) {
    if (current_ < 0) current_ = chart_->states().front();
    enterState(pass, current_, {});
  } else {
    int fired = firstTransitionToHold(pass, 0);
    if (fired < 0) fired = firstTransitionToHold(pass, current_);
    if (fired >= 0) {
      enterState(pass, node(fired).leadsTo, {fired});
      switchAction(pass, node(fired).leadsTo);
    }
  }
  memories_[current_].status = runAction(pass, current_);
}

// Only a state's own transitions may lead back into it.
int Brain::firstTransitionToHold(const Pass& pass, int owner) {
  for (const int child : node(owner).children) {
    if (node(child).kind != NodeKind::condition) continue;
    const bool applies = owner == current_ || node(child).leadsTo != current_;
    if (applies && ask(pass, child)) return child;
  }
  return -1;
}

void Brain::walkDecisions(Pass& pass) {
  int index = 0;
  while (node(index).kind == NodeKind::condition) {
    const int branch = ask(pass, index) ? 0 : 1;
    index = node(index).children[branch];
  }
  if (index != current_) {
    enterState(pass, index, changedConditions());
    switchAction(pass, index);
  }
  memories_[index].status = runAction(pass, index);
}

void Brain::switchAction(Pass& pass, int index) {
  if (current_ >= 0) {
    stopAction(pass, current_, ActionChange::Kind::stop);
    memories_[current_] = {};
  }
  current_ = index;
}

bool Brain::ask(const Pass& pass, int index) {
  const bool holds = allHold(node(index).conditions, pass.board);
  memories_[index].status = holds ? Status::success : Status::failure;
  return holds;
}

// Those whose answer has turned round, and those newly asked that hold, unless the mind has only fallen back
// on them.
std::vector<int> Brain::changedConditions() const {
  std::vector<int> changed;
  if (!hasDecided_) return changed;
  bool fellBack = false;
  for (int index = 0; index < chart_->size(); ++index) {
    const Memory& memory = memories_[index];
    if (node(index).kind != NodeKind::condition || memory.status == Status::unasked) continue;
    const bool holds = memory.status == Status::success;
    const bool isNewlyAsked = memory.before == Status::unasked;
    const bool counts = isNewlyAsked ? holds && !fellBack : memory.status != memory.before;
    if (!counts) continue;
    changed.push_back(index);
    fellBack |= !holds;
  }
  return changed;
}

void Brain::enterState(Pass& pass, int state, std::vector<int> fired) {
  constexpr std::size_t mostReasons = 3;
  if (fired.size() > mostReasons) fired.resize(mostReasons);
  pass.decision.stateChange = StateChange{state, ending_, fired, pass.board};
  pass.board.stateSince = pass.board.now;
  state_ = state;
  fired_ = std::move(fired);
}

// Starts the action or keeps it going, unless it has just ended or cannot run.
Status Brain::runAction(Pass& pass, int index) {
  Memory& memory = memories_[index];
  Blackboard& board = pass.board;
  const bool inTree = chart_->kind() == Chart::Kind::behaviourTree;
  if (memory.ending != Status::unasked) {
    if (!inTree || memory.ending == Status::failure) memory.restsUntil = board.now + restSeconds;
    return std::exchange(memory.ending, Status::unasked);
  }
  if (board.now < memory.restsUntil) return inTree ? Status::failure : board.latestAction;

  if (!pass.canRun(index)) {
    if (memory.isActing) ending_ = {NodeEnding::Kind::cannotGoOn, index};
    if (memory.isActing || !inTree) board.latestAction = Status::failure;
    stopAction(pass, index, ActionChange::Kind::stop);
    return Status::failure;
  }
  if (!memory.isActing) {
    memory.isActing = true;
    memory.since = board.now;
    board.latestAction = Status::running;
    pass.decision.actions.push_back({ActionChange::Kind::start, index});
  }
  return Status::running;
}

void Brain::stopAction(Pass& pass, int index, ActionChange::Kind kind) {
  Memory& memory = memories_[index];
  if (!memory.isActing) return;
  memory.isActing = false;
  pass.decision.actions.push_back({kind, index, pass.board.now - memory.since});
}

}  // namespace headoff
