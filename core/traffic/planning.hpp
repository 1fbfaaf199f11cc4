#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "traffic/journey.hpp"
#include "traffic/rule.hpp"
#include "traffic/timed_search.hpp"

namespace headoff {

// What the timed searches for one plan came to, leaving out those that only explain or score it.
struct SearchLog {
  // The search that decided the plan.
  struct Decisive {
    TimedQuery query;
    Assumptions assumptions;
    std::vector<Cell> visited;
    std::vector<Cell> frontier;
  };

  bool keepsDecisive = false;
  std::optional<Decisive> decisive;
  int searches = 0;
  std::int64_t expanded = 0;
};

// What the rules have to work with while they make one plan.
struct Planning {
  const TrafficView& traffic;
  const TrafficRule& rule;
  Cell goal;
  bool stays;
  SearchLog& log;

  // One who does not stay at its goal still needs time to get out of it again.
  double timeToLeave() const { return 2 / traffic.speed(); }
  TimedQuery query(Waypoint start, StepRule steps = StepRule::safeIntervals) const;
  // Wait-move: takes each step of the path as early as is safe.
  TimedQuery queryAlong(Waypoint start, std::vector<Cell> path) const;
  // Runs a search, and counts it in the log.
  Request<> run(TimedSearch& search) const;
  // The same, by quickSipp if nobody will watch. `unhindered` is about when the plain path would arrive.
  Request<std::vector<Waypoint>> findRoute(TimedQuery query, double unhindered) const;
  void noteAsDecisive(const TimedSearch& search) const;

  std::vector<Waypoint> walk(Waypoint start, const std::vector<Cell>& path) const;
  // What makes the route wait at that waypoint; nothing when it steps on.
  std::optional<Conflict> causeOfWait(const std::vector<Waypoint>& route, int index) const;
};

}  // namespace headoff
