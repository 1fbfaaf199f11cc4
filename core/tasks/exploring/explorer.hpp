#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/no_path.hpp"
#include "tasks/exploring/exploration.hpp"
#include "traffic/traffic_view.hpp"

namespace headoff {

// The `go` task under the rule `dstar`. It looks, repairs its plan, and takes one step at a time.
class Explorer : public Cloneable<Explorer, Behaviour> {
 public:
  explicit Explorer(const Value& task);

  Request<Next> think(Stage& stage, Agent& self) override;
  std::size_t bytes() const override { return exploration_ ? exploration_->bytes() : 0; }
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override;
  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override;
  LatestSearch latestSearch(const Stage& stage) const override;

 private:
  // A cell that it takes for a wall, since that agent or a timed door was in its way there.
  struct Blocker {
    Cell cell;
    int owner;

    bool mayMoveOn(const Stage& stage) const { return owner != timedDoor && stage.agents()[owner].running(); }
  };
  // Its present wait for a door or an agent.
  struct Wait {
    double since = infinity;
    bool hasTriedGoingRound = false;
  };

  Exploration& known() { return *exploration_; }
  const Exploration& known() const { return *exploration_; }

  void noteEdits(const Stage& stage, Waypoint start);
  Request<> repair(Stage& stage, Agent& self);
  Request<> findSomeWay(Stage& stage, Agent& self);
  Request<> headForNearest(Stage& stage, Agent& self);
  std::string causeOfNoPath(const Stage& stage, const Agent& self) const;
  Next withoutPath(Stage& stage, Agent& self);
  Next arrive(const Stage& stage, const Agent& self);

  // In explorer_traffic.cpp.
  template <class Test>
  void unblockThose(const Stage& stage, Test test) {
    for (const Blocker& blocker : std::exchange(blockers_, {})) {
      if (test(blocker)) {
        known().unblock(stage, blocker.cell);
      } else {
        blockers_.push_back(blocker);
      }
    }
  }
  void unblockVacated(const Stage& stage);
  std::vector<Waypoint> stepsAhead(const Stage& stage, const Agent& self, const TrafficView& traffic) const;
  Request<Next> stepOn(Stage& stage, Agent& self);
  bool shouldGoRound(const Stage& stage, const Agent& self, const Conflict& conflict) const;
  Request<bool> goRound(Stage& stage, Agent& self, Conflict conflict);
  Request<Next> waitFor(Stage& stage, Agent& self, Conflict conflict);

  Cell goal_;
  SearchOptions unit_;
  double sight_;
  std::string noteOnSettings_;
  Cloned<Exploration> exploration_;  // from its first thought on
  ObstacleWait obstacleWait_;

  std::vector<Blocker> blockers_;
  Wait wait_;
  double asideUntil_ = 0;      // it is stepping out of somebody's way
  double nearest_ = infinity;  // the lowest cost that it has had left
  int detoursSinceNearest_ = 0;

  double began_ = 0;
  double arrival_ = infinity;
  int editsSeen_ = -1;
  Waypoint sinceEdit_;                    // nobody can foresee an edit, so it is judged from there
  std::shared_ptr<const Grid> finalMap_;  // which later edits must not change
};

}  // namespace headoff
