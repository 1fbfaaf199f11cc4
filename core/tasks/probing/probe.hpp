#pragma once

#include <string>

#include "motion/probing/prober.hpp"
#include "tasks/mesh/way_judge.hpp"

namespace headoff {

struct ProbeTaskSettings {
  const char* methodName;
  Vec goal;
  std::string target;  // the id of whom to catch, instead of going to the goal
  std::string threat;
  ProbeSettings prober;
};

// The `probe` task: a free body that feels its way to a cell or to another agent.
class Probe : public Cloneable<Probe, Behaviour> {
 public:
  explicit Probe(ProbeTaskSettings settings);

  Request<Next> think(Stage& stage, Agent& self) override;
  void halt(Stage& stage, Agent& self) override;
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override;
  // "side-view" gives what web/panels/side-view draws.
  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override;
  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override;

  // As the move that it last decided on leaves it.
  const Body& body() const { return prober_.body(); }

 private:
  bool isMoveSpoilt(const Stage& stage) const;
  bool takeUpPosition(Stage& stage, Agent& self);
  Request<Next> update(Stage& stage, Agent& self);
  void followMove(Stage& stage, Agent& self, double arrivesAfter);
  double walkedBy(double time) const;
  Next keepGoing() const { return {.wakeAt = movingUntil_, .target = target_}; }

  ProbeTaskSettings settings_;
  Prober prober_;
  Vec goal_;
  int target_ = -1;
  std::optional<Waypoint> start_;
  WayJudge judge_{WayJudge::Measure::length};
  Route move_;  // the latest
  double walkedBefore_ = 0;
  double movedAt_ = 0;
  int movedInRevision_ = 0;
  double movingUntil_ = -infinity;
};

}  // namespace headoff
