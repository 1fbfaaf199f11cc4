#pragma once

#include <memory>
#include <optional>

#include "tasks/traffic/navigator.hpp"
#include "tasks/traffic/rule.hpp"

namespace headoff {

// What was possible when the latest plan was made.
struct Yardstick {
  Waypoint start;
  Cell goal;
  std::optional<double> cheapest;              // the cost from there, when the plan's own search was exact
  std::optional<double> earliest;              // SIPP's arrival, when there are movers about
  bool clashes = false;                        // the plan walks through somebody
  bool timed = false;                          // movers or doors keep timetables, so it is scored by time
  Algorithm algorithm = Algorithm::automatic;  // what the plan's own search ran as
};

// A journey so far, for scoring.
struct Trip {
  double began = 0;
  double arrival = infinity;
  Yardstick yardstick;
  std::shared_ptr<const Grid> grid;  // the map on arrival, which later edits must not change
};

// Whether these options always give the path that takes least time.
bool isExact(const Grid& grid, const SearchOptions& options);

// A sentence, after a space, when another algorithm ran than the one asked for. Otherwise empty.
std::string noteOnSwap(const SearchOptions& asked, Algorithm ran);

Score scoreOf(const Stage& stage, const Agent& self, const Errand& errand, const TrafficRule& rule,
              const Trip& trip);

}  // namespace headoff
