#pragma once

#include <vector>

#include "sim/stage.hpp"

namespace headoff {

// What a planning agent has told the others about its present plan.
struct Intent {
  bool yields = true;     // it plans round others
  bool stays = true;      // it parks at the plan's end
  bool insists = false;   // it found no way round those before it in the scene, so now they give way too
  bool stranded = false;  // it stands, and will try again once others have replanned
  int planVersion = -1;
};

// Every planning agent's intent. Part of the run's state.
class RightOfWay {
 public:
  // Null when the agent's present plan was not published.
  const Intent* intentOf(const Agent& agent) const;
  void declare(const Agent& agent, Intent intent);

  bool anyYields() const { return anyYields_; }
  bool isAnotherStranded(const Stage& stage, const Agent& self) const;
  // Whether a planner earlier in the scene would give way if this one insisted.
  bool couldInsist(const Stage& stage, const Agent& self) const;
  // Rises with each published plan that leads somewhere.
  int plansMade() const { return plansMade_; }

 private:
  std::vector<Intent> intents_;
  bool anyYields_ = false;
  int plansMade_ = 0;
};

RightOfWay& rightOfWay(const Stage& stage);

// Follows the route, and wakes those who must now give way to it. True when there were any.
bool publish(Stage& stage, Agent& self, const Route& route, Intent intent);

}  // namespace headoff
