#pragma once

#include <map>

#include "tasks/fleet/planning.hpp"

namespace headoff {

// All the agents that have the `joint` rule: when they plan, and how they keep to the plan and improve it.
class RunningFleet : public Cloneable<RunningFleet, System> {
 public:
  // The stage's, which is founded when first asked for.
  static RunningFleet& of(Stage& stage);
  // Null before then.
  static const RunningFleet* find(const Stage& stage);
  static SceneKey key();

  explicit RunningFleet(const Stage& stage);

  // Plans afresh if there has been an edit.
  Request<> heedEdits(Stage& stage);
  // Ends the agent's task, and leaves it on its course.
  void finish(Stage& stage, Agent& agent, Outcome outcome, const std::string& why);
  const JointPlan& plan() const { return plan_; }

  void configure(Stage& stage, const Value& value) override;
  Request<> catchUp(Stage& stage) override;
  bool busy(const Stage& stage) const override;
  std::size_t bytes() const override;
  void draw(const Stage& stage, Overlay& overlay) const override;
  Value answer(const Stage& stage, std::string_view topic) const override;

 private:
  struct Refinement {
    double since = 0;
    int rounds = 0;
    int fruitless = 0;                                // in a row
    std::vector<std::pair<int, std::int64_t>> costs;  // after each round that lowered it, from round 0 on
  };
  // What those who wait saw when the plan was made.
  struct Outlook {
    int revision = 0;
    std::int64_t unpredictableVersion = 0;
    bool operator==(const Outlook&) const = default;
  };

  Request<> replan(Stage& stage);
  void follow(Stage& stage, FleetMember& member, std::vector<Waypoint> route, int step);
  void heedSetbacks(Stage& stage, const std::vector<FleetSetback>& setbacks);
  bool mustReplan(const Stage& stage);
  bool isBlockedAfter(const Stage& stage, int step) const;
  Surroundings surroundingsNow(const Stage& stage) const;
  bool isRefining() const;
  Request<> refine(Stage& stage);
  void tellPushes(Stage& stage);
  void disband(Stage& stage);
  int stepsBefore(double time) const;

  JointPlan plan_;
  Random random_;
  int roundsASecond_ = 0;
  int editsSeen_ = -1;
  int tickSeen_ = 0;
  double endsAt_ = 0;
  bool isActive_ = false;
  bool gaveUp_ = false;
  int stepsCleared_ = 0;  // found free of anything new, and no longer to be changed
  int stepsTold_ = 0;
  Refinement refinement_;
  std::map<int, double> waitingSince_;  // by agent
  Outlook outlook_;
  double looksAgainAt_ = infinity;
};

}  // namespace headoff
