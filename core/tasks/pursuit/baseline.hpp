#pragma once

#include <memory>
#include <optional>

#include "sim/any_angle_map.hpp"
#include "sim/scored_map.hpp"
#include "tasks/pursuit/tactic.hpp"

namespace headoff {

// Scores one chase against the earliest catch that was possible from its start.
class CatchBaseline {
 public:
  // Call it when the chase begins.
  static Request<CatchBaseline> begin(const ChaseContext& chase, bool heedsTraffic, bool isSteered);

  double began() const { return began_; }
  Request<Score> score(const Stage& stage, const Agent& self, const Agent& target) const;
  // Call it in every thought: once the route or the map is changed, only hindsight can judge.
  void watch(const Stage& stage, const Agent& target);

 private:
  CatchBaseline(const ChaseContext& chase, bool heedsTraffic);

  bool ignoresTraffic(const Stage& stage, const Agent& self, const Agent& target) const;
  Request<double> bestAgainst(const Stage& stage, const Agent& self, const Route& target) const;
  Request<double> bestInHindsight(const Stage& stage, const Agent& self, const Agent& target) const;

  Waypoint start_;
  double began_;
  bool heedsTraffic_;
  int routeVersion_;
  int revision_;
  ScoredMap map_;
  std::shared_ptr<const AnyAngleMap> anyAngleMap_;  // the same, for a steered pursuer
  Vec setOutFrom_;
  mutable const char* objectionToMesh_ = "";
  std::shared_ptr<const Route> timetable_;  // null when the best is known only in hindsight
  std::optional<double> bestInTraffic_;
  mutable std::optional<double> bestOnOpenRoads_;  // once it has been asked for
};

}  // namespace headoff
