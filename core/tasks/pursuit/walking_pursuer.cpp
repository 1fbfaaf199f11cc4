#include "base/text.hpp"
#include "pursuit/commitment.hpp"
#include "sim/obstacles.hpp"
#include "tasks/pursuit/movement.hpp"
#include "tasks/pursuit/pursuer.hpp"

namespace headoff {
namespace {

// A chase along the grid, within a budget of nodes, that turns back only for a real gain.
class WalkingPursuer : public Cloneable<WalkingPursuer, Pursuer> {
 public:
  WalkingPursuer(const Value& task, std::unique_ptr<Tactic> tactic)
      : Cloneable(task, std::move(tactic)),
        budget_(task["budget"].integer()),
        commitment_(task["commitment"].number()) {
    traits_.plansAroundOthers = task.has("traffic");
  }

  void halt(Stage& stage, Agent& self) override { standStill(stage, self); }

 private:
  // The state before a thought, to go back to when its plan is not taken up.
  struct Before {
    Cloned<Tactic> tactic;
    Route plan;
    int planVersion;
    int searches;
    std::int64_t expanded;
  };

  Request<Next> pursue(const ChaseContext& chase) override {
    if (chase.stage.now() < readyAt_) co_return Next::at(readyAt_);
    Next next = co_await plan(chase);
    next.wakeAt = nextThoughtOf(chase.stage, chase.self, next.wakeAt);
    co_return next;
  }

  void drawPursuit(const Stage& stage, const Agent& self, const Agent& target,
                   Overlay& overlay) const override {
    tactic_->draw(stage, self, target, overlay);
  }

  Request<Next> plan(const ChaseContext& chase) {
    Stage& stage = chase.stage;
    Agent& self = chase.self;
    // Two that touch are parted by no plan: the simulation declares the catch.
    if (chase.isWithinReach()) co_return Next::at(0);
    const Before before{tactic_, self.plan, self.planVersion, self.searches, self.expanded};
    const ChaseDecision decision = co_await tactic_->decide(chase);
    const bool wasEdited = noteEdits(stage);
    const bool hasRespawned = distance(before.plan.positionAt(stage.now()), stage.positionOf(self)) > 1e-6;

    const bool isFree = isPaidFor_ || hasRespawned;
    isPaidFor_ = false;
    if (!isFree && overspends(chase, before)) co_return Next::at(readyAt_);
    if (decision.givesUp) co_return giveUp(chase, decision.why);
    const bool isNewPlan = !decision.why.empty();
    const bool isInDoubt = isNewPlan && !decision.isFirm && !wasEdited && !hasRespawned;
    if (isInDoubt && mayKeepOn(chase, before.plan)) {
      const ChaseState state = chase.state();
      const TurnBackComparison times = co_await compareTurningBack(
          state, before.plan, self.plan, finderWithout(stage, Clearing::timedDoors));
      countEffort(self, times.effort);
      if (!times.savesMoreThan(commitment_)) co_return keepOn(chase, before, times);
    }
    if (wasEdited) tellNextPlanSoon(stage);
    if (isNewPlan) tell(chase, "plan", decision.why, decision.details);
    co_return Next::at(decision.wakeAt);
  }

  // It tells the traffic that it stands, so that it still steps aside for movers afterwards.
  Next giveUp(const ChaseContext& chase, const std::string& why) const {
    chase.takeRoute(Route({{chase.stage.positionOf(chase.self), chase.stage.now()}}), heedsTraffic_);
    return Next::finish(Outcome::missed, why);
  }

  // A thought that needs more than one tick's nodes is taken back, and made again when they have been saved
  // up.
  bool overspends(const ChaseContext& chase, const Before& before) {
    Agent& self = chase.self;
    const double now = chase.stage.now();
    const std::int64_t spent = self.expanded - before.expanded;
    if (budget_ == 0 || spent <= budget_) return false;
    const std::int64_t ticks = (spent - 1) / budget_;
    goBack(chase, before);
    self.searches = before.searches;
    self.expanded = before.expanded;
    readyAt_ = now + static_cast<double>(ticks) * tickSeconds;
    isPaidFor_ = true;
    tell(chase, "think",
         say("Needs {} nodes at {} a tick, so its new plan is {} s late.", spent, budget_, readyAt_ - now));
    return true;
  }

  // The new plan turns back, and the old one is still safe.
  bool mayKeepOn(const ChaseContext& chase, const Route& old) const {
    if (commitment_ == 0 || !turnsBack(old, chase.self.plan, chase.stage.now())) return false;
    return !heedsTraffic_ || !chase.traffic(true).firstConflict(old.waypoints(), false);
  }

  Next keepOn(const ChaseContext& chase, const Before& before, const TurnBackComparison& times) {
    goBack(chase, before);
    tell(chase, "plan",
         say("Keeps on: {} is {} s away like this and {} s by turning back, which must save {}%.",
             chase.target.id, times.onwards, times.back, decimal(100 * commitment_, 0)));
    return Next::at(chase.nextLook());
  }

  void goBack(const ChaseContext& chase, const Before& before) {
    tactic_ = before.tactic;
    if (chase.self.planVersion == before.planVersion) return;
    const Waypoint stop = before.plan.nextStop(chase.stage.now());
    std::vector<Waypoint> rest{stop};
    for (const Waypoint& waypoint : before.plan.waypoints()) {
      if (waypoint.time > stop.time) rest.push_back(waypoint);
    }
    chase.takeRoute(Route(std::move(rest)), heedsTraffic_);
  }

  int budget_;
  double commitment_;
  double readyAt_ = 0;
  bool isPaidFor_ = false;
};

}  // namespace

std::unique_ptr<Behaviour> makeWalkingPursuer(const Value& validatedTask, std::unique_ptr<Tactic> tactic) {
  return std::make_unique<WalkingPursuer>(validatedTask, std::move(tactic));
}

}  // namespace headoff
