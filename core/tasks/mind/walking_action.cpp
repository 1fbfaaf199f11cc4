#include "tasks/mind/walking_action.hpp"

#include "sim/drawing.hpp"

namespace headoff {

void WalkingAction::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  if (navigator_) overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
}

Progress WalkingAction::walkTo(const Actor& actor, Cell goal) {
  if (!navigator_) navigator_ = makeNavigator(settings_);
  Errand errand{.goal = goal, .target = actor.senses.target, .stays = false};
  errand.search.partial = true;
  errand.search.abilities = actor.self.abilities;
  Progress progress = navigator_->leadAtOnce(actor.stage, actor.self, errand);
  if (!isUnderWay(progress)) navigator_ = {};
  return progress;
}

bool WalkingAction::isUnderWay(const Progress& progress) {
  return progress.state == Progress::State::moving || progress.state == Progress::State::searching;
}

Params withTraffic(Params params) {
  params.push_back(trafficParam().otherwise("ignore").advanced());
  return params;
}

}  // namespace headoff
