#pragma once

#include "tasks/mind/action.hpp"
#include "tasks/traffic/navigator.hpp"

namespace headoff {

// The base of actions that pick places and walk to them under their `traffic` rule.
class WalkingAction : public Action {
 public:
  explicit WalkingAction(const Value& settings) : settings_(settings) {}
  void release(const Actor& /*actor*/) override { navigator_ = {}; }
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override;

 protected:
  const Value& settings() const { return settings_; }
  // Goes to the cell, or as near as it can.
  Progress walkTo(const Actor& actor, Cell goal);
  static bool isUnderWay(const Progress& progress);

 private:
  Value settings_;
  Cloned<Navigator> navigator_;
};

// Adds `traffic`. It is off unless asked for, since a guard should not dodge whom it has not noticed.
Params withTraffic(Params params);

}  // namespace headoff
