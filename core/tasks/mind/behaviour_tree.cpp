#include <algorithm>

#include "base/text.hpp"
#include "tasks/mind/brain.hpp"

namespace headoff {
namespace {

Status opposite(Status ending) { return ending == Status::success ? Status::failure : Status::success; }

}  // namespace

void Brain::tickTree(const Actor& actor) {
  // A tree that has just come to its end starts again at once, so that the agent is never without a state.
  const bool wasRunning = memories_[0].isRunning;
  if (tick(actor, 0) != Status::running && wasRunning) tick(actor, 0);

  const auto first =
      std::find_if(memories_.begin(), memories_.end(), [](const Memory& each) { return bool(each.action); });
  // Between two rounds of a loop, and when all is done at once, the state stays.
  const bool isBetweenActions = first == memories_.end() && memories_[0].status != Status::failure;
  const int namer = first == memories_.end() ? -1 : node(static_cast<int>(first - memories_.begin())).namer;
  if (stateName_.empty() || (namer != namer_ && !isBetweenActions))
    enterState(actor, namer, changedConditions());
}

Status Brain::tick(const Actor& actor, int index) {
  Memory& memory = memories_[index];
  if (!memory.isRunning) {
    memory.since = actor.stage.now();
    memory.count = 0;
  }
  Status status = Status::failure;
  switch (node(index).kind) {
    case NodeKind::condition:
      status = ask(actor, index) ? Status::success : Status::failure;
      break;
    case NodeKind::action:
      status = request(actor, index);
      break;
    case NodeKind::selector:
      status = tickInOrder(actor, index, Status::failure);
      break;
    case NodeKind::sequence:
      status = tickInOrder(actor, index, Status::success);
      break;
    case NodeKind::parallel:
      status = tickParallel(actor, index);
      break;
    case NodeKind::repeat:
      status = tickLoop(actor, index, Status::success);
      break;
    case NodeKind::retry:
      status = tickLoop(actor, index, Status::failure);
      break;
    default:
      status = tickDecorator(actor, index);
  }
  memory.status = status;
  memory.isRunning = status == Status::running;
  memory.result = memory.isRunning ? Status::unasked : status;
  if (!memory.isRunning) reset(actor, index + 1, node(index).end);
  return status;
}

// A sequence goes on past success and a selector past failure. A selector tries its earlier children again
// in every tick. A sequence only asks its conditions again: the steps that it has taken stay taken.
Status Brain::tickInOrder(const Actor& actor, int index, Status goesOn) {
  const bool rechecks = node(index).settings["recheck"].flag();
  for (const int child : node(index).children) {
    const bool isSettled = !rechecks || (goesOn == Status::success && node(child).acts);
    if (isSettled && memories_[child].result == goesOn) {
      memories_[child].status = goesOn;
      continue;
    }
    const Status status = tick(actor, child);
    if (status == goesOn) continue;
    reset(actor, node(child).end, node(index).end);
    return status;
  }
  return goesOn;
}

Status Brain::tickParallel(const Actor& actor, int index) {
  const Status decisive = node(index).settings["needs"].text() == "all" ? Status::failure : Status::success;
  bool anyRuns = false;
  for (const int child : node(index).children) {
    Memory& memory = memories_[child];
    // A child that has had its run is not started again. One that could not start gets another chance.
    memory.hasRun |= memory.isRunning;
    memory.status = memory.hasRun && !memory.isRunning ? memory.result : tick(actor, child);
    if (memory.status == decisive) return decisive;
    anyRuns |= memory.status == Status::running;
  }
  return anyRuns ? Status::running : opposite(decisive);
}

// Each round starts in a later tick than the last one ended, so a loop cannot hang.
Status Brain::tickLoop(const Actor& actor, int index, Status goesOn) {
  Memory& memory = memories_[index];
  if (memory.isRunning && actor.stage.now() < memory.restsUntil) return Status::running;
  const Status status = tick(actor, node(index).children.front());
  if (status != goesOn || ++memory.count == node(index).settings["times"].integer()) return status;
  if (goesOn == Status::failure) memory.restsUntil = actor.stage.now() + restSeconds;
  return Status::running;
}

Status Brain::tickDecorator(const Actor& actor, int index) {
  Memory& memory = memories_[index];
  const NodeKind kind = node(index).kind;
  const double now = actor.stage.now();
  const double seconds = node(index).settings["seconds"].number();
  if (!memory.isRunning && now < memory.restsUntil - 1e-9) return Status::failure;
  if (kind == NodeKind::timeout && now - memory.since >= seconds - 1e-9) {
    memory.restsUntil = now + restSeconds;
    news_ = say("its time of {} s is up", seconds);
    return Status::failure;
  }
  const Status status = tick(actor, node(index).children.front());
  if (kind == NodeKind::cooldown && (memory.isRunning || status != Status::failure))
    memory.restsUntil = now + seconds;
  if (status == Status::running) return status;
  if (kind == NodeKind::invert) return opposite(status);
  if (kind == NodeKind::succeed) return Status::success;
  return kind == NodeKind::fail ? Status::failure : status;
}

void Brain::reset(const Actor& actor, int first, int end) {
  for (int index = first; index < end; ++index) {
    Memory& memory = memories_[index];
    if (memory.action) {
      const MindNode& halted = node(index);
      actor.stage.explain(actor.self, "halt",
                          say("Halts {} after {} s.", halted.name(), actor.stage.now() - memory.since),
                          Value::record({{"action", halted.name()}, {"node", halted.path}}));
      dropAction(actor, index);
    }
    if (std::exchange(memory.isRunning, false)) memory.status = Status::halted;
    memory.result = memory.ending = Status::unasked;
    memory.hasRun = false;
  }
}

}  // namespace headoff
