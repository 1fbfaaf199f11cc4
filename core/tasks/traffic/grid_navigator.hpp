#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/no_path.hpp"
#include "tasks/traffic/walk_plan.hpp"

namespace headoff {

// Decides when to plan, walks the plan, and explains its manoeuvres as they fall due.
class GridNavigator : public Cloneable<GridNavigator, Navigator> {
 public:
  explicit GridNavigator(const TrafficRule& rule) : rule_(rule) {}

  Request<Progress> lead(Stage& stage, Agent& self, MoveOrder order) override;
  bool isOvertaking(double now) const override { return plan_ && plan_->journey.isOvertakingAt(now); }
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override;
  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override;
  LatestSearch latestSearch(const Stage& stage) const override;
  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override;

 private:
  using State = Progress::State;
  enum class Review { holds, mayImprove, isCrossed, isOutOfDate };
  // While it finds no way through other planners, who may yet make room.
  struct Retries {
    int failures = 0;
    int withoutNews = 0;  // in a row, with nobody having made a plan in between
    int plansSeen = -1;
  };
  struct LastTold {
    double time = -infinity;
    std::string_view type;
    int mover = 0;
  };

  const std::vector<Waypoint>& route() const { return plan_->journey.route; }
  std::vector<Waypoint>::const_iterator waypointFrom(double time) const;
  TrafficView trafficAround(const Stage& stage, const Agent& self) const;
  Planning planningIn(const TrafficView& traffic, SearchLog& log) const;

  bool isOutOfDate(const Stage& stage, const Agent& self, const MoveOrder& order) const;
  Review reviewPlan(const Stage& stage, const Agent& self);
  bool isWorthChangingTo(const Journey& journey, double now) const;
  Progress takeUp(Stage& stage, Agent& self, const MoveOrder& order, WalkPlan plan);
  void watchTraffic(const Stage& stage, const Agent& self);
  void amend(Stage& stage, Agent& self, Journey journey, const Planning& planning);
  void adopt(Stage& stage, Agent& self, WalkPlan plan);
  bool follow(Stage& stage, Agent& self, std::vector<Waypoint> waypoints, bool stranded = false);
  void tellManoeuvres(Stage& stage, Agent& self);
  double nextLook(double now) const;
  Progress arrive(const Stage& stage, const Agent& self, double wakeAt);

  // In navigator_setbacks.cpp.
  bool isAboutToStep(double now) const;
  Request<Progress> reactIfBlocked(Stage& stage, Agent& self);
  Request<Progress> keepClear(Stage& stage, Agent& self);
  Request<Progress> keepOutOfTheWay(Stage& stage, Agent& self, Progress progress);
  Progress outwaitObstacle(Stage& stage, Agent& self);
  Progress standFirm(Stage& stage, Agent& self);
  Progress strand(Stage& stage, Agent& self);
  Progress giveUp(Stage& stage, Agent& self, std::string why);

  TrafficRule rule_;
  MoveOrder order_;
  std::shared_ptr<const WalkPlan> plan_;
  Trip trip_;
  int revision_ = 0;
  int planVersion_ = -1;
  std::int64_t unpredictableVersion_ = 0;
  bool looksBeforeEachStep_ = false;
  bool insists_ = false;
  Retries retries_;
  ObstacleWait obstacleWait_;
  double reactsUntil_ = infinity;
  std::vector<Cell> parkedInTheWay_;
  std::size_t manoeuvresTold_ = 0;
  LastTold lastTold_;
};

}  // namespace headoff
