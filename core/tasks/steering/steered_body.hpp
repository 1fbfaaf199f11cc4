#pragma once

#include <optional>

#include "motion/steering/formation.hpp"
#include "tasks/mesh/way_judge.hpp"
#include "tasks/steering/body_mover.hpp"
#include "tasks/steering/resting_body.hpp"

namespace headoff {

SteeringMode readSteeringMode(const Value& task);

// The `go` task of a body with mass.
class SteeredBody : public Cloneable<SteeredBody, Behaviour> {
 public:
  explicit SteeredBody(const Value& task);

  Request<Next> think(Stage& stage, Agent& self) override;
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override;
  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override;

  // Null until its task has ended.
  RestingBody* resting() { return rest_ ? &*rest_ : nullptr; }

 private:
  void setOut(Stage& stage, Agent& self);
  Request<Next> march(Stage& stage, Agent& self);
  Request<Next> goAlone(Stage& stage, Agent& self);
  void takePlace(Vec place);

  Cell goal_;
  SteeringMode mode_;
  std::string method_;
  DiscSettings disc_;
  std::optional<FormationShape> formation_;
  BodyMover mover_;

  std::optional<Waypoint> start_;
  Vec place_;  // where it will stop: the goal, or a spot near it that it has claimed
  bool hasClaimed_ = false;
  bool hasSlot_ = false;  // in a formation
  bool hasNarrowed_ = false;
  std::optional<RestingBody> rest_;
  WayJudge judge_{WayJudge::Measure::cost};
};

}  // namespace headoff
