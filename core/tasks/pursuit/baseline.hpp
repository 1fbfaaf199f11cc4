#pragma once

#include <memory>
#include <optional>

#include "tasks/pursuit/tactic.hpp"

namespace headoff {

// Scores one chase against the earliest catch that was possible from its start.
class CatchBaseline {
 public:
  // Call it when the chase begins.
  static Request<CatchBaseline> begin(const ChaseContext& chase, bool heedsTraffic);

  double began() const { return began_; }
  Score score(const Stage& stage, const Agent& self, const Agent& target) const;
  // Call it in every thought: once the route or the map is changed, only hindsight can judge.
  void watch(const Stage& stage, const Agent& target);

 private:
  explicit CatchBaseline(const ChaseContext& chase);

  double bestAgainst(const Stage& stage, const Agent& self, const Route& target) const;
  double bestInHindsight(const Stage& stage, const Agent& self, const Agent& target) const;

  Waypoint start_;
  double began_;
  int routeVersion_;
  std::uint64_t terrainStamp_;
  std::shared_ptr<const Route> timetable_;  // null when the best is known only in hindsight
  mutable std::optional<double> best_;
};

}  // namespace headoff
