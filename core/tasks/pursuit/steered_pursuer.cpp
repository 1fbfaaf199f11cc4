#include <algorithm>

#include "base/text.hpp"
#include "sim/free_mover.hpp"
#include "tasks/pursuit/pursuer.hpp"
#include "tasks/pursuit/target.hpp"

namespace headoff {
namespace {

constexpr double secondsBetweenAims = 0.25;
// Within this many cells of its reach, an exact aim is taken afresh in every tick.
constexpr double closeQuarters = 3;
constexpr double cellsRunThrough = 3;

// A chase by a free body. Its method says where to head for, and its steering how.
class SteeredPursuer : public Cloneable<SteeredPursuer, Pursuer> {
 public:
  SteeredPursuer(const Value& task, std::unique_ptr<Tactic> tactic)
      : Cloneable(task, std::move(tactic)), task_(task) {
    traits_.isFreeBody = true;
  }

 private:
  Request<Next> pursue(const ChaseContext& chase) override {
    Stage& stage = chase.stage;
    if (!mover_) startMoving(stage);
    // Two that touch are parted by no plan: the simulation declares the catch.
    if (chase.isWithinReach()) co_return Next::nextTick();
    const bool wasEdited = noteEdits(stage);
    if (wasEdited) tellNextPlanSoon(stage);
    if (wasEdited || isAimStale(chase)) co_await takeAim(chase);

    const Vec target = stage.positionOf(chase.target);
    const Vec aim = pointToHeadFor(chase);
    const Next next = co_await mover_->headFor(stage, chase.self, aim, chase.target.index);
    if (next.outcome == Outcome::running) co_return next;
    if (next.outcome != Outcome::noPath) co_return Next::finish(Outcome::missed, next.why);
    if (aim != target) {
      const Next direct = co_await mover_->headFor(stage, chase.self, target, chase.target.index);
      if (direct.outcome == Outcome::running) co_return direct;
    }
    const std::optional<std::string> reason = co_await chase.reasonToGiveUp();
    if (reason) co_return Next::finish(Outcome::missed, *reason);
    if (isAtRest(stage, chase.target)) co_return Next::finish(Outcome::missed, next.why);
    startMoving(stage);
    chase.self.why = say("Has no way to {} for now, and looks again soon.", chase.target.id);
    co_return Next::at(stage.now() + secondsBetweenAims);
  }

  void startMoving(const Stage& stage) {
    mover_ = stage.registry().makeFreeMover(task_);
    traits_.yields = mover_->yields();
  }

  bool isAimStale(const ChaseContext& chase) const {
    if (!aim_ || chase.stage.now() >= aimedAt_ + secondsBetweenAims) return true;
    if (aim_->point && chase.gap() < chase.reach() + closeQuarters) return true;
    return nearestCell(chase.stage.positionOf(chase.self)) != aimedFrom_;
  }

  Request<> takeAim(const ChaseContext& chase) {
    const Vec before = chase.stage.positionOf(chase.self);
    ExplainedAim aim = co_await tactic_->choose(chase);
    const Vec here = chase.stage.positionOf(chase.self);
    const bool hasRespawned = here != before;
    if (hasRespawned) startMoving(chase.stage);
    if (!aim_ || aim.cell != aim_->cell) {
      Value details = aim.details;
      tell(chase, "plan", aim.reason + ".", details.set("aim", aim.cell));
    }
    aim_ = std::make_shared<const ExplainedAim>(std::move(aim));
    aimedAt_ = chase.stage.now();
    aimedFrom_ = nearestCell(here);
    co_return {};
  }

  // A body that braked for its aim would never close on a moving target, so unless it is early it runs
  // through.
  Vec pointToHeadFor(const ChaseContext& chase) const {
    const ChaseState state = chase.state();
    const PursuitAgent& self = state.pursuer;
    const bool isAtTarget = aim_->rule == AimRule::target || aim_->rule == AimRule::noDestination;
    const bool mayStandThere = self.mobility.canStand(nearestCell(state.target.position));
    const Vec aim =
        isAtTarget && mayStandThere ? state.target.position : aim_->point.value_or(aim_->cell.centre());
    const double seconds = distance(self.position, aim) / self.speed;
    const bool isEarly = !isAtTarget && aim_->targetTime > state.now + seconds + secondsBetweenAims;
    const bool waits = isEarly && aim_->rule != AimRule::closingOff;
    if (waits || state.target.velocity == Vec{} || distance(self.position, aim) > cellsRunThrough) return aim;
    const Vec beyond = self.position + unit(aim - self.position) * cellsRunThrough;
    return lastFreeCell(self.mobility, self.position, beyond) == nearestCell(beyond) ? beyond : aim;
  }

  void drawPursuit(const Stage& stage, const Agent& self, const Agent& /*target*/,
                   Overlay& overlay) const override {
    if (!aim_) return;
    mover_->draw(stage, self, overlay);
    drawWorkings(overlay, *aim_, self);
    overlay.add(Form::markers, Role::aim, "Aim", {aim_->point.value_or(aim_->cell.centre())});
  }

  Value task_;
  Cloned<FreeMover> mover_;
  std::shared_ptr<const ExplainedAim> aim_;
  double aimedAt_ = 0;
  Cell aimedFrom_;
};

}  // namespace

std::unique_ptr<Behaviour> makeSteeredPursuer(const Value& validatedTask, std::unique_ptr<Tactic> tactic) {
  return std::make_unique<SteeredPursuer>(validatedTask, std::move(tactic));
}

}  // namespace headoff
