#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tasks/mind/chart.hpp"

namespace headoff {

// One agent's run of a chart. Once a tick, decide() settles which actions run, without searching. Then act()
// carries them out, which may take several frames. The next decision learns how they ended, so a tick visits
// each node at most twice, however the mind is wired.
class Brain {
 public:
  // A state machine starts in the state with that name, when it has one.
  Brain(std::shared_ptr<const Chart> chart, double now, const std::string& firstState);

  const Chart& chart() const { return *chart_; }
  // Empty before the first decision.
  const std::string& state() const { return stateName_; }

  void decide(const Actor& actor);
  Act act(const Actor& actor);
  // Stops the body. Running actions stay so, and plan anew when they next act.
  void releaseBody(const Actor& actor);

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const;
  // The state, why it is in it, and what each node answered in the latest tick.
  Value describe(const Stage& stage, const Agent& self, const Senses& senses, const Combat& combat) const;

 private:
  struct Memory {
    Status status = Status::unasked;
    Status before = Status::unasked;  // in the tick before
    bool isRunning = false;
    bool hasRun = false;              // under a parallel node that is still running
    Status result = Status::unasked;  // how it ended, for as long as that is remembered
    double since = 0;
    double restsUntil = 0;
    int count = 0;  // repetitions or attempts
    Cloned<Action> action;
    Status ending = Status::unasked;  // of the action, until a decision takes it up
  };

  // An action that has ended waits this long before it starts again.
  static constexpr double restSeconds = 1;

  const MindNode& node(int index) const { return chart_->nodes[index]; }
  Facts factsFor(const Stage& stage, const Agent& self, const Senses& senses, const Combat& combat) const;
  Facts factsFor(const Actor& actor) const {
    return factsFor(actor.stage, actor.self, actor.senses, actor.combat);
  }

  bool ask(const Actor& actor, int index);
  Status request(const Actor& actor, int index);
  void dropAction(const Actor& actor, int index);
  Act carryOut(const Actor& actor, int index);
  void enterState(const Actor& actor, int namer, std::vector<int> fired);
  std::vector<int> changedConditions() const;
  void switchAction(const Actor& actor, int index);

  void stepMachine(const Actor& actor);
  void walkDecisions(const Actor& actor);

  // In behaviour_tree.cpp.
  void tickTree(const Actor& actor);
  Status tick(const Actor& actor, int index);
  Status tickInOrder(const Actor& actor, int index, Status goesOn);
  Status tickParallel(const Actor& actor, int index);
  Status tickLoop(const Actor& actor, int index, Status goesOn);
  Status tickDecorator(const Actor& actor, int index);
  // Halts whatever runs among the nodes from `first` up to `end`, and makes them forget how they ended.
  void reset(const Actor& actor, int first, int end);

  std::shared_ptr<const Chart> chart_;
  std::vector<Memory> memories_;
  double start_;
  int current_ = -1;  // the state or leaf in force; not for behaviour trees
  int walker_ = -1;   // the action that has the body
  Status latestAction_ = Status::unasked;
  std::string news_;  // what has ended since the last decision, as a clause

  int namer_ = -1;
  std::string stateName_;
  double stateSince_;
  std::string why_;
  std::vector<int> fired_;
};

}  // namespace headoff
