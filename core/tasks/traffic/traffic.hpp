#pragma once

#include "tasks/traffic/movers.hpp"

namespace headoff {

// For callers that have yet to use viewTraffic.
struct Traffic : TrafficView {
  Traffic(const Stage& stage, const Agent& self, const Assumptions& assumptions)
      : TrafficView(viewTraffic(stage, self, assumptions)) {}
  std::int64_t strangersVersion() const { return unpredictableVersion(); }
};

}  // namespace headoff
