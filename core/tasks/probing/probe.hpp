#pragma once

#include "tasks/probing/pilot.hpp"
#include "tasks/probing/probe_view.hpp"
#include "tasks/probing/wariness.hpp"

namespace headoff {

// The `probe` task: a free body that feels its way to a cell or to another agent.
class Probe : public Cloneable<Probe, Behaviour> {
 public:
  // `fallback` takes over when `pilot` is stuck, and may be null.
  Probe(const Value& task, std::unique_ptr<Pilot> pilot, std::unique_ptr<Pilot> fallback);

  Next thinkAtOnce(Stage& stage, Agent& self) override;
  void halt(Stage& stage, Agent& self) override;
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override;
  // "side-view" gives what web/panels/side-view draws.
  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override;
  std::optional<Score> score(const Stage& stage, const Agent& self) const override;

  // As the move that it last decided on leaves it.
  const Body& body() const { return walker_.body(); }

 private:
  bool takeUpPosition(Stage& stage, Agent& self);
  Next pursueGoal(const Outing& outing, Vec from);
  Next move(const Outing& outing, Vec from, Vec to);
  void react(const Outing& outing, const Stride& stride, const Hit& hit, Vec to);
  bool moveIsSpoilt(const Stage& stage) const;
  Next keepGoing() const;
  bool showsFrame(const Stage& stage) const;
  const char* activity() const;

  std::string method_;
  std::string target_;
  Vec goal_;
  Cloned<Pilot> pilot_;
  Cloned<Pilot> fallback_;
  Wariness wariness_;
  Walker walker_;

  std::optional<Waypoint> start_;
  int quarry_ = -1;
  Walker beforeMove_;
  double movedAt_ = 0;
  int movedInRevision_ = 0;
  double movingUntil_ = -infinity;
  int obstructions_ = 0;
  Vec heading_{1, 0};
  double travel_ = 0;
  GroundProbe groundProbe_;
  std::optional<Vec> ledge_;  // where the ground ended, if that is what the frame is of
  std::optional<ProbeFrame> frame_;
  double framedAt_ = 0;
};

}  // namespace headoff
