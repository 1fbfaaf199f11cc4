#include "tasks/pursuit/aiming.hpp"

#include "base/text.hpp"
#include "tasks/pursuit/quarry.hpp"

namespace headoff {
namespace {

class RuleTactic : public Cloneable<RuleTactic, AimingTactic> {
 public:
  RuleTactic(Aim (*rule)(const Sighting&), const Value& task) : Cloneable(task), rule_(rule) {}

 private:
  std::optional<Aim> choose(const Sighting& sighting) override { return rule_(sighting); }

  Aim (*rule_)(const Sighting&);
};

Sighting sightingOf(Stage& stage, Agent& self, const Agent& target, const Value& task) {
  return {.stage = stage,
          .self = self,
          .target = target,
          .task = task,
          .mobility = stage.mobilityOf(self),
          .from = nextCentre(stage, self),
          .position = stage.positionOf(target),
          .velocity = target.plan.velocityAfter(stage.now())};
}

}  // namespace

Progress AimingTactic::walk(Stage& stage, Agent& self, const Agent& target) {
  SearchOptions search = readSearchOptions(task_);
  search.abilities = self.abilities;
  return navigator_->leadAtOnce(
      stage, self, {.goal = aim_->cell, .search = search, .target = target.index, .stays = false});
}

Decision AimingTactic::announce(const Agent& self, const Agent& target) const {
  const double arrival = self.plan.endTime();
  const double lead = aim_->targetTime - arrival;
  std::string why = say("{}; gets there at {} s", aim_->reason, arrival);
  if (lead < infinity) {
    why += std::abs(lead) < 0.005
               ? say(", together with {}", target.id)
               : say(", {} s {} {}", std::abs(lead), lead > 0 ? "before" : "after", target.id);
  }
  Value details = aim_->details;
  details.set("aim", aim_->cell);
  return {.why = why + ".", .details = details, .isFirm = aim_->isFirm};
}

Decision AimingTactic::decide(Stage& stage, Agent& self, const Agent& target) {
  if (!isResuming_) {
    std::optional<Aim> aim = choose(sightingOf(stage, self, target, task_));
    if (!aim) return {};
    aim_ = std::make_shared<const Aim>(std::move(*aim));
  }
  const Cell targetCell = footholdNear(stage.mobilityOf(self), stage.positionOf(target));
  Progress progress = walk(stage, self, target);
  if (progress.state == Progress::State::noPath && aim_->cell != targetCell) {
    const std::string reason =
        say("Has no way to {}, so aims at {} itself, at {}", aim_->cell, target.id, targetCell);
    aim_ = std::make_shared<const Aim>(Aim{.cell = targetCell, .reason = reason});
    progress = walk(stage, self, target);
  }
  isResuming_ = progress.state == Progress::State::searching;
  if (isResuming_) return {};

  const double gap = distance(stage.positionOf(self), stage.positionOf(target));
  const bool isAsNearAsItGets = progress.state == Progress::State::arrived && aim_->cell == targetCell;
  if (isAsNearAsItGets && gap > catchRadius && isAtRest(stage, target)) {
    return Decision::giveUp(say("Can get no nearer to {} than {} cells.", target.id, gap));
  }
  if (progress.state == Progress::State::noPath) {
    if (const auto reason = reasonToGiveUp(stage, self, target)) return Decision::giveUp(*reason);
    self.why = say("Has no way to {} at {} for now, and looks again soon.", target.id, targetCell);
  }
  Decision decision =
      progress.replanned && progress.state != Progress::State::noPath ? announce(self, target) : Decision{};
  // A firm aim needs no second look during a wait for traffic, where each look would cost a search.
  const bool isUnderWay = aim_->isFirm && self.plan.endTime() > stage.now();
  decision.wakeAt = isUnderWay ? self.plan.nextWaypointTime(stage.now()) : nextLook(stage, self, target);
  if (progress.wakeAt > stage.now()) decision.wakeAt = std::min(decision.wakeAt, progress.wakeAt);
  return decision;
}

void AimingTactic::draw(const Stage& stage, const Agent& self, const Agent& target, Overlay& overlay) const {
  if (!aim_) return;
  navigator_->draw(stage, self, overlay);
  for (const Shape& shape : aim_->workings.shapes()) {
    overlay.setOwner(shape.agent >= 0 ? shape.agent : self.index);
    if (shape.form == Form::label) {
      overlay.label(shape.role, {shape.numbers.data()[0], shape.numbers.data()[1]}, shape.text);
    } else {
      overlay.add(shape.form, shape.role, shape.legend.c_str(), shape.numbers);
    }
  }
  overlay.setOwner(self.index);
  drawAim(overlay, aim_->cell.centre(), self, self.plan.endTime(), target, aim_->targetTime);
}

Value AimingTactic::answer(const Stage& stage, const Agent& self, std::string_view topic) const {
  return navigator_->answer(stage, self, topic);
}

std::unique_ptr<Tactic> aimingBy(Aim (*rule)(const Sighting&), const Value& task) {
  return std::make_unique<RuleTactic>(rule, task);
}

Params withSearchParams(Params own) {
  for (Param& param : searchParams()) {
    const bool suitsAChase = param.name != "size" && param.name != "partial" && param.name != "mistake";
    if (suitsAChase) own.push_back(std::move(param).advanced());
  }
  return own;
}

void drawAim(Overlay& overlay, Vec at, const Agent& self, double ownTime, const Agent& target,
             double targetTime) {
  overlay.add(Form::markers, Role::aim, "Aim", {at});
  if (targetTime == infinity) return;
  if (decimal(ownTime, 1) == decimal(targetTime, 1)) {
    overlay.label(Role::aim, at, say("both at {} s", decimal(ownTime, 1)));
    return;
  }
  overlay.label(Role::aim, at,
                say("{} {} s · {} {} s", self.id, decimal(ownTime, 1), target.id, decimal(targetTime, 1)));
}

}  // namespace headoff
