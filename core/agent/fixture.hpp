#pragma once

#include <memory>
#include <string_view>

#include "base/cloned.hpp"
#include "base/hash.hpp"
#include "base/overlay.hpp"
#include "base/value.hpp"

namespace headoff {

class Stage;

// The live side of one of the scene's further keys, such as doors or crowds: a part of the world that is not
// an agent. Derive from Cloneable<Yours, Fixture>; it is copied into checkpoints like a Behaviour.
class Fixture : public Polymorphic<Fixture> {
 public:
  // Gets the key's validated value, or null: before any agent thinks, and again after each `put` edit.
  virtual void configure(Stage& stage, const Value& value) = 0;
  // At the end of each tick, before the agents that are due then think.
  virtual void tick(Stage& /*stage*/) {}
  // A `signal` edit.
  virtual void signal(Stage& /*stage*/, const Value& /*value*/) {}
  // A busy fixture keeps the run going after every task has ended.
  virtual bool busy(const Stage& /*stage*/) const { return false; }

  virtual void draw(const Stage& /*stage*/, Overlay& /*overlay*/) const {}
  virtual Value answer(const Stage& /*stage*/, std::string_view /*topic*/) const { return {}; }
  // Adds any motion of its own to the run's hash.
  virtual void addTo(Hasher& /*hasher*/) const {}
};

}  // namespace headoff
