#pragma once

#include <map>

#include "sim/stage.hpp"

namespace headoff {

// For a grid walker that has just stopped for want of a path: if a mover is going to come where it stands,
// sends it to a safe cell. It ignores the agent whose index is `target`. True when it moves.
Request<bool> standClear(Stage& stage, Agent& self, int target = -1);

// Does the same for those whose task has failed, so that no mover runs them over.
class Shelter : public Cloneable<Shelter, System> {
 public:
  void configure(Stage& /*stage*/, const Value& /*value*/) override {}
  Request<> catchUp(Stage& stage) override;
  bool busy(const Stage& stage) const override;

  // A mind's task never fails, so it says itself when it is left with no way on.
  void setStranded(const Agent& agent, bool isStranded);
  // False when the agent has lately said that it steps aside for that mover.
  bool isNews(const Agent& agent, int mover, double now);

 private:
  struct Walker {
    double nextLook = 0;
    int revision = 0;
    double toldAt = -infinity;
    int toldOf = 0;
    bool isStranded = false;
  };

  bool looksAfter(const Stage& stage, const Agent& agent) const;

  std::map<int, Walker> walkers_;  // by agent
};

}  // namespace headoff
