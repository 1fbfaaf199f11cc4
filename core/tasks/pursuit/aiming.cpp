#include "tasks/pursuit/aiming.hpp"

#include "base/text.hpp"
#include "scene/search_settings.hpp"
#include "tasks/pursuit/movement.hpp"
#include "tasks/pursuit/target.hpp"

namespace headoff {

AimingTactic::AimingTactic(const Value& task)
    : search_(readSearchOptions(task)), rule_(readTrafficRule(task)), navigator_(makeNavigator(rule_)) {}

Request<Progress> AimingTactic::headFor(ExplainedAim aim, const ChaseContext& chase) {
  aim_ = std::make_shared<const ExplainedAim>(std::move(aim));
  MoveOrder order{.goal = aim_->cell, .search = search_, .target = chase.target.index, .stays = false};
  order.search.abilities = chase.self.abilities;
  return navigator_->lead(chase.stage, chase.self, std::move(order));
}

ChaseDecision AimingTactic::announce(const ChaseContext& chase) const {
  const std::string& target = chase.target.id;
  const double arrival = chase.self.plan.endTime();
  const double lead = aim_->targetTime - arrival;
  std::string why = say("{}; gets there at {} s", aim_->reason, arrival);
  if (std::abs(lead) < 0.005) {
    why += say(", together with {}", target);
  } else if (lead < infinity) {
    why += say(", {} s {} {}", std::abs(lead), lead > 0 ? "before" : "after", target);
  }
  Value details = aim_->details;
  details.set("aim", aim_->cell);
  return {.why = why + ".", .details = details, .isFirm = aim_->isFirm};
}

double AimingTactic::nextThought(const ChaseContext& chase, const Progress& progress) const {
  const double now = chase.stage.now();
  const Route& plan = chase.self.plan;
  // A firm aim needs no second look during a wait for traffic, where each look would cost a search.
  const bool isUnderWay = aim_->isFirm && plan.endTime() > now;
  const double look = isUnderWay ? plan.nextWaypointTime(now) : chase.nextLook();
  return progress.wakeAt > now ? std::min(look, progress.wakeAt) : look;
}

Request<ChaseDecision> AimingTactic::decide(const ChaseContext& chase) {
  using State = Progress::State;
  const Agent& target = chase.target;
  ExplainedAim aim;
  if (navigator_->isOvertaking(chase.stage.now())) {
    aim = *aim_;
  } else {
    aim = co_await choose(chase);
  }
  Progress progress = co_await headFor(std::move(aim), chase);
  const Cell targetCell =
      standableCellNear(mobilityWithTimedDoorsOpen(chase.stage, chase.self), chase.stage.positionOf(target));
  if (progress.state == State::noPath && aim_->cell != targetCell) {
    ExplainedAim fallback;
    fallback.cell = targetCell;
    fallback.reason = say("Has no way to {}, so aims at {} itself, at {}", aim_->cell, target.id, targetCell);
    progress = co_await headFor(std::move(fallback), chase);
  }

  const bool isAsNearAsItGets = progress.state == State::arrived && aim_->cell == targetCell;
  if (isAsNearAsItGets && !chase.isWithinReach() && isAtRest(chase.stage, target)) {
    co_return ChaseDecision::giveUp(say("Can get no nearer to {} than {} cells.", target.id, chase.gap()));
  }
  ChaseDecision decision;
  if (progress.state == State::noPath) {
    const std::optional<std::string> reason = co_await chase.reasonToGiveUp();
    if (reason) co_return ChaseDecision::giveUp(*reason);
    chase.self.why = say("Has no way to {} at {} for now, and looks again soon.", target.id, targetCell);
  } else if (progress.replanned) {
    decision = announce(chase);
  }
  decision.wakeAt = nextThought(chase, progress);
  co_return decision;
}

void AimingTactic::draw(const Stage& stage, const Agent& self, const Agent& target, Overlay& overlay) const {
  if (!aim_) return;
  navigator_->draw(stage, self, overlay);
  drawWorkings(overlay, *aim_, self);
  drawAim(overlay, aim_->cell.centre(), self, self.plan.endTime(), target, aim_->targetTime);
}

Value AimingTactic::answer(const Stage& stage, const Agent& self, std::string_view topic) const {
  return navigator_->answer(stage, self, topic);
}

Param leadSecondsParam() {
  return Param::number("leadSeconds", "Looks this long ahead of the target, in place of a fixed distance.",
                       {}, 0, 60, "s");
}

std::optional<double> readLeadSeconds(const Value& validatedTask) {
  return validatedTask.has("leadSeconds") ? std::optional(validatedTask["leadSeconds"].number())
                                          : std::nullopt;
}

Params withSearchParams(Params own) {
  for (Param& param : searchParams()) {
    const bool suitsAChase = param.name != "size" && param.name != "partial" && param.name != "mistake";
    if (suitsAChase) own.push_back(std::move(param).advanced());
  }
  return own;
}

}  // namespace headoff
