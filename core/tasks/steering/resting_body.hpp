#pragma once

#include "tasks/steering/body_mover.hpp"

namespace headoff {

// A steered body whose task has ended. It keeps out of the way of others and of obstacles, and goes back.
class RestingBody {
 public:
  RestingBody(const Stage& stage, const Agent& self, const DiscSettings& disc);

  // Once in each tick.
  Request<> step(Stage& stage, Agent& self);
  bool hasSettled(const Stage& stage, const Agent& self) const;

 private:
  void sayItMakesRoom(Stage& stage, const Agent& self);
  void lookForLayBy(const Stage& stage, const Agent& self);
  Request<> keepToLayBy(Stage& stage, Agent& self);
  bool hasTriedLongEnough(const Stage& stage, const Agent& self);
  void stayAt(Vec place);

  DiscSettings disc_;
  BodyMover mover_;
  Vec home_;
  int revision_;
  bool hasSaidSo_ = false;
  // Where it keeps out of the way, and until when.
  Errand layBy_;
  double layByEndsAt_ = -infinity;
  // Since it was last disturbed.
  double secondsReturning_ = 0;
  double longestWay_ = 0;
};

}  // namespace headoff
