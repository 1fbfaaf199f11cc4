#include "tasks/mind/walking_action.hpp"

#include "sim/drawing.hpp"

namespace headoff {

WalkingAction::WalkingAction(const Value& settings)
    : followsTrafficRule_(settings["traffic"].text() != "ignore"),
      unusedNavigator_(makeNavigator(settings)) {}

void WalkingAction::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  if (navigator_) overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
}

Request<Progress> WalkingAction::walkTo(const ActionContext& context, Cell goal, int target) {
  Traits traits{.plansAroundOthers = followsTrafficRule_};
  if (target >= 0) traits.target = context.stage.agents()[target].id;
  context.publish(std::move(traits));

  if (!navigator_) navigator_ = unusedNavigator_->clone();
  MoveOrder order{.goal = goal, .target = target, .stays = false};
  order.search.partial = true;
  order.search.abilities = context.self.abilities;
  Progress progress = co_await navigator_->lead(context.stage, context.self, order);
  if (!isUnderWay(progress)) navigator_ = {};
  co_return progress;
}

Request<std::vector<NearbyCell>> WalkingAction::cellsAround(const ActionContext& context,
                                                            double greatestCost) {
  const Cell here = nearestCell(context.self.plan.nextStop(context.stage.now()).at);
  std::vector<NearbyCell> cells =
      co_await cellsWithin(context.stage.mobilityOf(context.self), here, greatestCost);
  if (!cells.empty()) Stage::countSearch(context.self, std::ssize(cells));
  co_return cells;
}

Params withTraffic(Params params) {
  params.push_back(trafficParam().otherwise("ignore").advanced());
  return params;
}

}  // namespace headoff
