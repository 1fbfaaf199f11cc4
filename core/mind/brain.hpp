#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "mind/chart.hpp"
#include "mind/decision.hpp"

namespace headoff {

// One agent's run of a chart. Once a tick, decide() settles which actions run. The host carries them out, and
// reports how they end, which the next decision takes up. So a tick always ends, however the mind is wired.
class Brain {
 public:
  // Whether the action at that node can start, or go on.
  using Precondition = std::function<bool(int node)>;

  // An action that has ended waits this long before it starts again.
  static constexpr double restSeconds = 1;

  // A state machine starts in the state with that name, when it has one.
  explicit Brain(std::shared_ptr<const Chart> chart, const std::string& firstState = "");

  MindDecision decide(Blackboard& board, const Precondition& canRun);
  // A running action has ended in success or failure.
  void finish(Blackboard& board, int node, Status status);

  // How the node answered in the latest decision.
  Status statusOf(int node) const { return memories_[node].status; }
  bool isActive(int node) const { return node == current_ || statusOf(node) == Status::running; }
  // Whether that condition is one of those that led to the present state.
  bool hasFired(int node) const;

 private:
  struct Memory {
    Status status = Status::unasked;
    Status before = Status::unasked;      // in the tick before
    Status result = Status::unasked;      // how it ended, until its parent ends or is halted
    Status lastResult = Status::unasked;  // how it ended, until it is ticked again
    bool isRunning = false;
    bool hasRun = false;  // under a parallel node that is still running
    double since = 0;
    double restsUntil = 0;
    int count = 0;                    // repetitions or attempts
    bool isActing = false;            // the host is carrying out this action
    Status ending = Status::unasked;  // of the action, until a decision takes it up
  };

  // The decision in the making.
  struct Pass {
    Blackboard& board;
    const Precondition& canRun;
    MindDecision decision;
  };

  const ChartNode& node(int index) const { return (*chart_)[index]; }

  bool ask(const Pass& pass, int index);
  Status runAction(Pass& pass, int index);
  void stopAction(Pass& pass, int index, ActionChange::Kind kind);
  void switchAction(Pass& pass, int index);
  void enterState(Pass& pass, int state, std::vector<int> fired);
  std::vector<int> changedConditions() const;

  void stepMachine(Pass& pass);
  int firstTransitionToHold(const Pass& pass, int owner);
  void walkDecisions(Pass& pass);

  // In behaviour_tree.cpp.
  void tickTree(Pass& pass);
  Status tick(Pass& pass, int index);
  Status tickByKind(Pass& pass, int index);
  Status tickInOrder(Pass& pass, int index, Status goesOn);
  bool staysDone(Pass& pass, int step);
  bool hasOtherAnswer(Pass& pass, int index);
  void keepStepsBefore(int parent, int changed);
  Status tickParallel(Pass& pass, int index);
  Status tickLoop(Pass& pass, int index, Status goesOn);
  Status tickDecorator(Pass& pass, int index);
  // Halts whatever runs among the nodes from `first` up to `end`, and makes them forget how they ended.
  void reset(Pass& pass, int first, int end);

  std::shared_ptr<const Chart> chart_;
  std::vector<Memory> memories_;
  int current_;  // the state or leaf in force; not for behaviour trees
  bool hasDecided_ = false;
  int state_ = -1;
  NodeEnding ending_;
  std::vector<int> fired_;
};

}  // namespace headoff
