#pragma once

#include <memory>
#include <string>

#include "sim/stage.hpp"

namespace headoff {

// What a pursuer settled on in one thought.
struct Decision {
  double wakeAt = infinity;
  std::string why;      // only for a new plan, or for giving up
  Value details;        // further fields of the `plan` event
  bool isFirm = false;  // it rests on a timetable, so it may turn the pursuer round for any gain
  bool givesUp = false;

  static Decision giveUp(std::string why) { return {.why = std::move(why), .givesUp = true}; }
};

// How one method pursues. It is copied into checkpoints, like a Behaviour.
class Tactic : public Polymorphic<Tactic> {
 public:
  // The decision is ignored when the stage is suspended, and the call is then repeated.
  virtual Decision decide(Stage& stage, Agent& self, const Agent& target) = 0;
  virtual void draw(const Stage& stage, const Agent& self, const Agent& target, Overlay& overlay) const = 0;
  virtual Value answer(const Stage& /*stage*/, const Agent& /*self*/, std::string_view /*topic*/) const {
    return {};
  }
};

}  // namespace headoff
