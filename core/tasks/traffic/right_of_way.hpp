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

 private:
  struct Declaration {
    Intent intent;
    int planVersion = -1;
  };

  std::vector<Declaration> declarations_;
  bool anyYields_ = false;
  int plansMade_ = 0;
};

// Follows the route, and wakes those who must now give way to it. True when there were any.
bool publish(Stage& stage, Agent& self, const Route& route, Intent intent);

}  // namespace headoff
