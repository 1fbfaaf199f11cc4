#pragma once

#include "mind/hiding_places.hpp"
#include "tasks/mind/action.hpp"
#include "tasks/traffic/navigator.hpp"

namespace headoff {

// The base of actions that pick places and walk to them under their `traffic` rule.
class WalkingAction : public Action {
 public:
  explicit WalkingAction(const Value& settings);
  void release(const ActionContext& /*context*/) override { navigator_ = {}; }
  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override;

 protected:
  // Goes to the cell, or as near as it can. `target` is the agent that it is after, if any.
  Request<Progress> walkTo(const ActionContext& context, Cell goal, int target = -1);
  static bool isUnderWay(const Progress& progress) { return progress.state == Progress::State::moving; }
  // The cells within that walking cost of the agent's next stop, nearest first. Counts as a search.
  static Request<std::vector<NearbyCell>> cellsAround(const ActionContext& context, double greatestCost);

 private:
  bool followsTrafficRule_;
  std::shared_ptr<const Navigator> unusedNavigator_;  // each walk starts with a copy
  Cloned<Navigator> navigator_;
};

// Adds `traffic`. It is off unless asked for, since a guard should not dodge whom it has not noticed.
Params withTraffic(Params params);

}  // namespace headoff
