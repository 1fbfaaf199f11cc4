#pragma once

#include "sim/behaviour.hpp"

namespace headoff {

// Moves an agent as a free body with mass and avoidance, for a task whose module knows nothing of steering.
// Registry::makeFreeMover makes one. Hold it in a Cloned, and publish `isFreeBody` and `yields` as traits.
class FreeMover : public Polymorphic<FreeMover> {
 public:
  virtual bool yields() const = 0;
  // Plans the agent's motion until the next tick: straight at the aim where it can, and else along a path
  // that it finds. It avoids everyone but the agent whose index is `target`, which may be -1.
  // Gives Next::nextTick(), or a finish with the reason when there is no path or it is stuck.
  virtual Request<Next> headFor(Stage& stage, Agent& self, Vec aim, int target) = 0;
  // Its path and velocities.
  virtual void draw(const Stage& stage, const Agent& self, Overlay& overlay) const = 0;
};

}  // namespace headoff
