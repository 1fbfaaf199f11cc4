#pragma once

#include <optional>
#include <string>

#include "tasks/traffic/journey.hpp"
#include "tasks/traffic/navigator.hpp"
#include "tasks/traffic/scoring.hpp"

namespace headoff {

// The searches made so far for one plan, kept while the stage is suspended.
struct Draft {
  std::optional<PathResult> path;
  SearchBatch batch;
};

struct Plan {
  Journey journey;  // without a route when there is no path
  std::string why;
  Cell searchedFrom;
  bool fallsShort = false;  // a partial path
  bool hindered = false;    // traffic shaped it, or is why there is none
  bool insists = false;
  Yardstick yardstick;
};

// The plain search that the errand asks for; and if its path meets traffic, what the rule makes of that.
// The result means nothing if the stage has been suspended: call again with the same draft.
Plan makePlan(Stage& stage, Agent& self, const Errand& errand, const TrafficRule& rule, Draft& draft);

Outlook outlookOf(const Errand& errand, const TrafficRule& rule);

}  // namespace headoff
