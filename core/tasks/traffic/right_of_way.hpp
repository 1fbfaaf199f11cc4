#pragma once

#include <optional>
#include <vector>

#include "sim/stage.hpp"
#include "traffic/traffic_state.hpp"

namespace headoff {

// What every planning agent has told the others.
class RightOfWay : public Cloneable<RightOfWay, System> {
 public:
  void configure(Stage& /*stage*/, const Value& /*value*/) override {}

  // Nothing when the agent's present plan was not published.
  std::optional<Intent> intentOf(const Agent& agent) const;
  void declare(const Agent& agent, const Intent& intent);

  // Whether it planned round others when it last published a plan.
  bool hasYielded(const Agent& agent) const;
  bool anyYields() const { return anyYields_; }
  // Rises with each published plan that leads somewhere.
  int plansMade() const { return plansMade_; }

  // Keeps the catch that the pursuer's new plan would make, if no other's is sooner.
  void noteCatch(const Stage& stage, const Agent& pursuer, const Agent& target);
  // When another pursuer will end the chase of that target, if both keep to their plans; or infinity.
  double firstCatchByFellow(const Stage& stage, const Agent& self, const Agent& target) const;

 private:
  struct Declaration {
    Intent intent;
    int planVersion = -1;
  };

  struct PlannedCatch {
    double time = infinity;
    int pursuer = 0;
    int pursuerVersion = -1;
    int targetVersion = -1;
  };

  std::vector<Declaration> declarations_;
  std::vector<PlannedCatch> firstCatches_;  // by target
  bool anyYields_ = false;
  int plansMade_ = 0;
};

// How far ahead a pursuer's plan is compared with its target's.
double comparableUntil(const Route& target, double now);

// Follows the route, and wakes those who must now give way to it. True when there were any.
bool publish(Stage& stage, Agent& self, const Route& route, Intent intent);

}  // namespace headoff
