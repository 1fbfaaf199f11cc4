#pragma once

#include "tasks/pursuit/forecast.hpp"
#include "tasks/pursuit/tactic.hpp"

namespace headoff {

// `earliest` for a steered body: where to be for the earliest catch. Mass and neighbours delay a body, so it
// asks again on the way.
class FreeMeeting {
 public:
  Request<ExplainedAim> aim(const ChaseContext& chase);

 private:
  // When the catch can be made, and where the pursuer is then.
  static Request<std::optional<Waypoint>> findMeeting(const ChaseContext& chase, const Route& target);

  Forecast forecast_;
  std::optional<Waypoint> meeting_;
  double searchesAgainAt_ = -infinity;
  int revision_ = -1;
};

}  // namespace headoff
