#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "tasks/traffic/planner.hpp"

namespace headoff {

// Decides when to plan, walks the plan, and tells its notes as they fall due.
class GridNavigator : public Cloneable<GridNavigator, Navigator> {
 public:
  explicit GridNavigator(TrafficRule rule) : rule_(std::move(rule)) {}

  Progress leadAtOnce(Stage& stage, Agent& self, const Errand& errand) override;
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override;
  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override;
  std::optional<Score> score(const Stage& stage, const Agent& self) const override {
    if (!plan_) return std::nullopt;
    return scoreOf(stage, self, errand_, rule_, trip_);
  }

 private:
  using State = Progress::State;
  // While it finds no way through other planners, who may yet make room.
  struct Stranding {
    int failures = 0;
    int idleRetries = 0;
    int plansSeen = -1;
  };

  const std::vector<Waypoint>& route() const { return plan_->journey.route; }
  std::vector<Waypoint>::const_iterator waypointFrom(double time) const;
  bool isOutOfDate(const Stage& stage, const Agent& self, const Errand& errand) const;
  bool isCrossed(const Stage& stage, const Agent& self);
  Progress replan(Stage& stage, Agent& self, const Errand& errand);
  Progress outwaitObstacle(Stage& stage, Agent& self);
  Progress standFirm(Stage& stage, Agent& self);
  Progress fail(Stage& stage, Agent& self);
  Progress giveUp(Stage& stage, Agent& self, std::string why);
  std::optional<Progress> reactIfBlocked(Stage& stage, Agent& self);
  Planning resumePlanning(Stage& stage, const Traffic& traffic);
  double keepClear(Stage& stage, Agent& self);
  void adopt(Stage& stage, Agent& self, Plan plan);
  bool follow(Stage& stage, Agent& self, std::vector<Waypoint> waypoints, bool stranded = false);
  void tellNotes(Stage& stage, Agent& self);
  Progress carryOn(Stage& stage, Agent& self, Progress progress);

  TrafficRule rule_;
  Errand errand_;
  std::shared_ptr<const Plan> plan_;
  std::shared_ptr<Draft> draft_;  // only while the stage is suspended
  bool replanning_ = false;       // likewise
  Progress unreported_;           // likewise: a new plan that the caller has yet to hear of
  Trip trip_;
  int revision_ = 0;
  int planVersion_ = -1;
  std::int64_t strangersVersion_ = 0;
  bool watchful_ = false;  // it looks again before every step
  bool insists_ = false;
  Stranding stranding_;
  double shutInSince_ = infinity;
  double patientUntil_ = infinity;
  std::vector<Cell> parkedInTheWay_;
  std::size_t notesTold_ = 0;
  Note lastNote_{-infinity, "", 0};
};

}  // namespace headoff
