#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "base/cloned.hpp"
#include "base/hash.hpp"
#include "base/request.hpp"
#include "scene/overlay.hpp"
#include "scene/registry.hpp"
#include "scene/value.hpp"
#include "sim/latest_search.hpp"

namespace headoff {

class ObstacleSource;
class Stage;
struct KeptGround;

// A part of the world that is not an agent: usually the live side of one of the scene's further keys, such as
// doors or crowds. Derive from Cloneable<Yours, System>; it is copied into checkpoints like a Behaviour.
class System : public Polymorphic<System> {
 public:
  // Gets the key's validated value, or null: before any agent thinks, and again after each `put` edit.
  virtual void configure(Stage& stage, const Value& value) = 0;
  // For long work that a change has made necessary: after the opening, after each input, and before each
  // tick().
  virtual Request<> catchUp(Stage& /*stage*/) { return Done{}; }

  // At the end of each tick, before the agents that are due then think.
  virtual void tick(Stage& /*stage*/) {}
  // A `signal` edit.
  virtual void signal(Stage& /*stage*/, const Value& /*value*/) {}
  // A busy system keeps the run going after every task has ended.
  virtual bool busy(const Stage& /*stage*/) const { return false; }

  // For one that puts obstacles on the map; see sim/obstacles.hpp.
  virtual const ObstacleSource* obstacles() const { return nullptr; }
  // For one with bodies of its own, on which obstacles must not close; see sim/occupants.hpp.
  virtual void addGroundKept(std::vector<KeptGround>& /*kept*/) const {}

  // As for a Behaviour.
  virtual std::size_t bytes() const { return 0; }
  virtual void forgetPast() {}

  virtual void draw(const Stage& /*stage*/, Overlay& /*overlay*/) const {}
  virtual Value answer(const Stage& /*stage*/, std::string_view /*topic*/) const { return {}; }
  virtual LatestSearch latestSearch(const Stage& /*stage*/) const { return {}; }
  // Adds any motion of its own to the run's hash.
  virtual void addTo(Hasher& /*hasher*/) const {}
};

}  // namespace headoff
