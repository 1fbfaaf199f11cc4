#include <algorithm>
#include <utility>

#include "mind/brain.hpp"

namespace headoff {
namespace {

Status opposite(Status ending) { return ending == Status::success ? Status::failure : Status::success; }

}  // namespace

void Brain::tickTree(Pass& pass) {
  // A tree that has just come to its end starts again at once, so that the agent is never without a state.
  const bool wasRunning = memories_[0].isRunning;
  const bool hasEnded = tick(pass, 0) != Status::running;
  if (hasEnded && wasRunning) tick(pass, 0);

  const auto first = std::find_if(memories_.begin(), memories_.end(), std::mem_fn(&Memory::isActing));
  const bool isActing = first != memories_.end();
  const int state = isActing ? node(static_cast<int>(first - memories_.begin())).stateNode : -1;
  // Between two rounds of a loop, and when all is done at once, the state stays.
  const bool isBetweenActions = !isActing && memories_[0].status != Status::failure;
  if (!hasDecided_ || (state != state_ && !isBetweenActions)) enterState(pass, state, changedConditions());
}

Status Brain::tick(Pass& pass, int index) {
  Memory& memory = memories_[index];
  if (!memory.isRunning) {
    memory.since = pass.board.now;
    memory.count = 0;
  }
  const Status status = tickByKind(pass, index);
  memory.status = status;
  memory.isRunning = status == Status::running;
  memory.result = memory.isRunning ? Status::unasked : status;
  memory.lastResult = memory.result;
  if (!memory.isRunning) reset(pass, index + 1, node(index).end);
  return status;
}

Status Brain::tickByKind(Pass& pass, int index) {
  switch (node(index).kind) {
    case NodeKind::condition:
      return ask(pass, index) ? Status::success : Status::failure;
    case NodeKind::action:
      return runAction(pass, index);
    case NodeKind::selector:
      return tickInOrder(pass, index, Status::failure);
    case NodeKind::sequence:
      return tickInOrder(pass, index, Status::success);
    case NodeKind::parallel:
      return tickParallel(pass, index);
    case NodeKind::repeat:
      return tickLoop(pass, index, Status::success);
    case NodeKind::retry:
      return tickLoop(pass, index, Status::failure);
    default:
      return tickDecorator(pass, index);
  }
}

// A sequence goes on past success and a selector past failure. A selector tries its earlier children again
// in every tick. A sequence only asks its conditions again, also those inside its steps: the actions
// that it has finished stay so.
Status Brain::tickInOrder(Pass& pass, int index, Status goesOn) {
  for (const int child : node(index).children) {
    const bool hasBeenPassed = memories_[child].result == goesOn;
    const bool isSequence = goesOn == Status::success;
    if (hasBeenPassed && (!node(index).recheck || (isSequence && staysDone(pass, child)))) {
      memories_[child].status = goesOn;
      continue;
    }
    const Status status = tick(pass, child);
    if (status == goesOn) continue;
    reset(pass, node(child).end, node(index).end);
    return status;
  }
  return goesOn;
}

bool Brain::staysDone(Pass& pass, int step) { return node(step).acts && !hasOtherAnswer(pass, step); }

// Asks again the conditions by which a finished node ended as it did, and says whether one has turned round.
// The steps of a sequence before that condition are marked as taken, for the tick that follows.
bool Brain::hasOtherAnswer(Pass& pass, int index) {
  const ChartNode& finished = node(index);
  const Status result = memories_[index].lastResult;
  if (result == Status::unasked) return false;
  memories_[index].status = result;
  switch (finished.kind) {
    case NodeKind::condition:
      return ask(pass, index) != (result == Status::success);
    case NodeKind::selector:
    case NodeKind::sequence:
      break;
    case NodeKind::invert:
    case NodeKind::succeed:
    case NodeKind::fail:
    case NodeKind::retry:
    case NodeKind::timeout:
      return hasOtherAnswer(pass, finished.children.front());
    default:
      // The conditions of a parallel, repeat or cooldown node hold only for the run that is over.
      return false;
  }
  if (!finished.recheck) return false;
  const Status goesOn = finished.kind == NodeKind::sequence ? Status::success : Status::failure;
  for (const int child : finished.children) {
    if (hasOtherAnswer(pass, child)) {
      keepStepsBefore(index, child);
      return true;
    }
    if (memories_[child].lastResult != goesOn) break;
  }
  return false;
}

void Brain::keepStepsBefore(int parent, int changed) {
  for (const int child : node(parent).children) {
    if (child < changed) memories_[child].result = memories_[child].lastResult;
  }
}

Status Brain::tickParallel(Pass& pass, int index) {
  const Status decisive = node(index).needsAll ? Status::failure : Status::success;
  bool anyRuns = false;
  for (const int child : node(index).children) {
    Memory& memory = memories_[child];
    // A child that has had its run is not started again. With `recheck`, one that answered at once is.
    memory.hasRun |= memory.isRunning;
    const bool hasEnded = memory.result != Status::unasked;
    const bool isSettled = hasEnded && (memory.hasRun || !node(index).recheck);
    memory.status = isSettled ? memory.result : tick(pass, child);
    if (memory.status == decisive) return decisive;
    anyRuns |= memory.status == Status::running;
  }
  return anyRuns ? Status::running : opposite(decisive);
}

// Each round starts in a later tick than the last one ended, so a loop cannot hang.
Status Brain::tickLoop(Pass& pass, int index, Status goesOn) {
  Memory& memory = memories_[index];
  if (memory.isRunning && pass.board.now < memory.restsUntil) return Status::running;
  const Status status = tick(pass, node(index).children.front());
  if (status != goesOn) return status;
  ++memory.count;
  if (memory.count == node(index).times) return status;
  if (goesOn == Status::failure) memory.restsUntil = pass.board.now + restSeconds;
  return Status::running;
}

Status Brain::tickDecorator(Pass& pass, int index) {
  Memory& memory = memories_[index];
  const NodeKind kind = node(index).kind;
  const double now = pass.board.now;
  if (!memory.isRunning && now < memory.restsUntil - ageTolerance) return Status::failure;
  if (kind == NodeKind::timeout && hasLasted(now - memory.since, node(index).seconds)) {
    memory.restsUntil = now + restSeconds;
    ending_ = {NodeEnding::Kind::timedOut, index};
    return Status::failure;
  }
  const Status status = tick(pass, node(index).children.front());
  const bool childHasRun = memory.isRunning || status != Status::failure;
  if (kind == NodeKind::cooldown && childHasRun) memory.restsUntil = now + node(index).seconds;
  if (status == Status::running) return status;
  if (kind == NodeKind::invert) return opposite(status);
  if (kind == NodeKind::succeed) return Status::success;
  return kind == NodeKind::fail ? Status::failure : status;
}

void Brain::reset(Pass& pass, int first, int end) {
  for (int index = first; index < end; ++index) {
    Memory& memory = memories_[index];
    stopAction(pass, index, ActionChange::Kind::halt);
    if (memory.isRunning) memory.status = Status::halted;
    memory.isRunning = false;
    memory.hasRun = false;
    memory.result = Status::unasked;
    memory.ending = Status::unasked;
  }
}

}  // namespace headoff
