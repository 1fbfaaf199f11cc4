#include "base/text.hpp"
#include "tasks/mind/walking_action.hpp"

namespace headoff {
namespace {

constexpr double secondsBetweenPlans = 0.4;

// Walks to the last known position and looks round, and then tries places nearby that it cannot see.
class SearchForTarget : public Cloneable<SearchForTarget, WalkingAction> {
 public:
  explicit SearchForTarget(const Value& settings)
      : Cloneable(settings),
        lookSeconds_(settings["look"].number()),
        spots_(settings["spots"].integer()),
        radius_(settings["radius"].number()) {}

  const char* whyItCannotRun(const Situation& situation) const override {
    return situation.senses.lastKnown ? nullptr : "has no last known position";
  }

  Request<ActionResult> act(const ActionContext& context) override {
    const double now = context.stage.now();
    followClue(context);
    if (arrival_ == infinity) {
      const Progress progress = co_await walkTo(context, goal_, context.senses.target);
      if (progress.replanned && !hasExplained_) explainPlan(context);
      if (isUnderWay(progress))
        co_return ActionResult{.wakeAt = progress.wakeAt, .look = towardsTarget(context)};
      arrival_ = now;
      arrivalGaze_ = context.senses.gaze;
    }
    if (context.senses.seesOrHears()) co_return ActionResult::looking(towardsTarget(context));
    if (now - arrival_ < lookSeconds_) {
      const double degrees = 360 * (now - arrival_) / lookSeconds_;
      co_return ActionResult::looking(rotated(arrivalGaze_, direction(degrees)));
    }
    if (tried_ < spots_) {
      const bool goesOn = co_await pickSpot(context);
      if (goesOn) co_return ActionResult{};
    }
    co_return ActionResult::end(Status::success, say("has searched {} and {} places near it", clue_, tried_));
  }

  void release(const ActionContext& context) override {
    WalkingAction::release(context);
    arrival_ = infinity;
  }

 private:
  static Vec towardsTarget(const ActionContext& context) {
    const Senses& senses = context.senses;
    if (!senses.lastKnown || !senses.seesOrHears()) return {};
    return *senses.lastKnown - context.stage.positionOf(context.self);
  }

  void followClue(const ActionContext& context) {
    const std::optional<Vec>& lastKnown = context.senses.lastKnown;
    if (!lastKnown || context.stage.now() < clueTime_ + secondsBetweenPlans) return;
    const Cell latest = nearestCell(*lastKnown);
    if (clueTime_ > -infinity && latest == clue_) return;
    clue_ = latest;
    clueTime_ = context.stage.now();
    goal_ = latest;
    arrival_ = infinity;
    tried_ = 0;
  }

  void explainPlan(const ActionContext& context) {
    hasExplained_ = true;
    context.stage.explain(context.self, "plan",
                          say("Heads for {}, where it sensed {} {} s ago, and will get there at {} s.", clue_,
                              context.situation().targetName(), context.stage.now() - context.senses.sensedAt,
                              context.self.plan.endTime()),
                          Value::record({{"at", clue_}}));
  }

  // False when there is nowhere to go.
  Request<bool> pickSpot(const ActionContext& context) {
    const Vec eye = context.stage.positionOf(context.self);
    std::vector<NearbyCell> nearby = co_await cellsAround(context, radius_);
    const std::vector<Cell> spots = co_await findPlacesToSearch(context.stage.grid(), std::move(nearby), eye);
    if (spots.empty()) co_return false;
    goal_ = spots[context.self.random.below(static_cast<int>(spots.size()))];
    arrival_ = infinity;
    ++tried_;
    co_return true;
  }

  double lookSeconds_;
  int spots_;
  double radius_;

  Cell clue_;
  double clueTime_ = -infinity;
  Cell goal_;
  double arrival_ = infinity;
  Vec arrivalGaze_;
  int tried_ = 0;
  bool hasExplained_ = false;
};

}  // namespace

ActionType searchAction() {
  return {{"search", "Walks to the last known position, looks round, and tries hiding places near it.",
           withTraffic({Param::number("look", "How long it looks round at each place.", 1.5, 0, 86400, "s"),
                        Param::integer("spots", "How many further places it tries.", 2, 0, 1000),
                        Param::number("radius", "How far it walks to each.", 4, 1, 40, "cells").advanced()})},
          true,
          makeAction<SearchForTarget>};
}

}  // namespace headoff
