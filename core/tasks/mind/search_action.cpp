#include "base/text.hpp"
#include "tasks/mind/surroundings.hpp"
#include "tasks/mind/walking_action.hpp"

namespace headoff {
namespace {

constexpr double secondsBetweenPlans = 0.4;

// Walks to the last known position and looks round, and then tries places nearby that it cannot see.
class SearchForTarget : public Cloneable<SearchForTarget, WalkingAction> {
 public:
  using Cloneable::Cloneable;

  Act act(const Actor& actor) override {
    const double now = actor.stage.now();
    followClue(actor);
    if (arrival_ == infinity) {
      const Progress progress = walkTo(actor, goal_);
      if (progress.replanned && !std::exchange(explained_, true)) explainPlan(actor);
      if (isUnderWay(progress)) return {.wakeAt = progress.wakeAt, .look = towardsTarget(actor)};
      arrival_ = now;
      arrivalGaze_ = actor.senses.gaze;
    }
    const double seconds = settings()["look"].number();
    if (actor.senses.sees || actor.senses.hears) return Act::looking(towardsTarget(actor));
    if (now - arrival_ < seconds)
      return Act::looking(rotated(arrivalGaze_, direction(360 * (now - arrival_) / seconds)));
    if (tried_ < settings()["spots"].integer() && pickSpot(actor)) return {};
    return Act::end(Status::success, say("has searched {} and {} places near it", clue_, tried_));
  }

  void release(const Actor& actor) override {
    WalkingAction::release(actor);
    arrival_ = infinity;
  }

 private:
  static Vec towardsTarget(const Actor& actor) {
    const Senses& senses = actor.senses;
    const bool senseIt = senses.lastKnown && (senses.sees || senses.hears);
    return senseIt ? *senses.lastKnown - actor.stage.positionOf(actor.self) : Vec{};
  }

  void followClue(const Actor& actor) {
    if (!actor.senses.lastKnown || actor.stage.now() < clueTime_ + secondsBetweenPlans) return;
    const Cell latest = nearestCell(*actor.senses.lastKnown);
    if (clueTime_ > -infinity && latest == clue_) return;
    clue_ = goal_ = latest;
    clueTime_ = actor.stage.now();
    arrival_ = infinity;
    tried_ = 0;
  }

  void explainPlan(const Actor& actor) const {
    actor.stage.explain(actor.self, "plan",
                        say("Heads for {}, where it sensed {} {} s ago, and will get there at {} s.", clue_,
                            actor.stage.agents()[actor.senses.target].id,
                            actor.stage.now() - actor.senses.sensedAt, actor.self.plan.endTime()),
                        Value::record({{"at", clue_}}));
  }

  bool pickSpot(const Actor& actor) {
    const Vec eye = actor.stage.positionOf(actor.self);
    std::vector<Cell> hidden;
    std::vector<Cell> open;
    for (const auto& [cell, cost] : surroundingsOf(actor, settings()["radius"].number())) {
      if (cost == 0) continue;
      (isInView(actor.stage.grid(), eye, cell.centre(), Eyeline::crouching) ? open : hidden).push_back(cell);
    }
    const std::vector<Cell>& spots = hidden.empty() ? open : hidden;
    if (spots.empty()) return false;
    goal_ = spots[actor.self.random.below(static_cast<int>(spots.size()))];
    arrival_ = infinity;
    ++tried_;
    return true;
  }

  Cell clue_;
  double clueTime_ = -infinity;
  Cell goal_;
  double arrival_ = infinity;
  Vec arrivalGaze_;
  int tried_ = 0;
  bool explained_ = false;
};

}  // namespace

ActionType searchAction() {
  return {{"search", "Walks to the last known position, looks round, and tries hiding places near it.",
           withTraffic({Param::number("look", "How long it looks round at each place.", 1.5, 0, 86400, "s"),
                        Param::integer("spots", "How many further places it tries.", 2, 0, 1000),
                        Param::number("radius", "How far it walks to each.", 4, 1, 40, "cells").advanced()})},
          true,
          makeAction<SearchForTarget>,
          [](const Facts& facts, const Value& /*settings*/) {
            return facts.senses.lastKnown ? nullptr : "has no last known position";
          }};
}

}  // namespace headoff
