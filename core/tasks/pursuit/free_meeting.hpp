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
  // At any angle where a mesh will do, and else on the grid.
  Request<> findMeeting(const ChaseContext& chase, const Route& target);

  Forecast forecast_;
  std::optional<Waypoint> meeting_;  // where to be, and when
  const char* objection_ = "";       // to the mesh
  double searchesAgainAt_ = -infinity;
  int revision_ = -1;
};

}  // namespace headoff
