#include "base/text.hpp"
#include "tasks/mind/action.hpp"

namespace headoff {
namespace {

class StandAndLook : public Cloneable<StandAndLook, Action> {
 public:
  explicit StandAndLook(const Value& settings)
      : seconds_(secondsOrForEver(settings["seconds"])), sweep_(settings["sweep"].number()) {
    if (settings.has("facing")) middle_ = direction(settings["facing"].number());
  }

  Request<ActionResult> act(const ActionContext& context) override {
    const double now = context.stage.now();
    if (start_ == infinity) start_ = now;
    if (!middle_) middle_ = context.senses.gaze;
    // It ends a tick early, since the mind acts on that in the next.
    if (hasLasted(now - start_, seconds_ - tickSeconds)) {
      return ActionResult::end(Status::success, say("has waited for {} s", seconds_));
    }
    if (const std::optional<Vec>& lastKnown = context.senses.lastKnown) {
      return ActionResult::looking(*lastKnown - context.stage.positionOf(context.self));
    }
    return ActionResult::looking(sweptHeading(*middle_, sweep_, now - start_));
  }

 private:
  double seconds_;
  double sweep_;
  std::optional<Vec> middle_;
  double start_ = infinity;
};

class Shoot : public Cloneable<Shoot, Action> {
 public:
  explicit Shoot(const Value& settings)
      : weapon_{settings["damage"].number(), settings["accuracy"].number()},
        aimSeconds_(settings["aim"].number()),
        interval_(settings["interval"].number()),
        shots_(settings["shots"].integer()) {}

  const char* whyItCannotRun(const Situation& situation) const override {
    return situation.hasClearLine() ? nullptr : "has no clear line of fire";
  }

  Request<ActionResult> act(const ActionContext& context) override {
    Stage& stage = context.stage;
    Agent& target = stage.agents()[context.senses.target];
    if (nextShot_ == infinity) nextShot_ = stage.now() + aimSeconds_;
    // Only at the end of a tick has the line just been found clear.
    const bool isDue = hasLasted(stage.now(), nextShot_) && stage.now() == context.senses.sensedAt;
    if (isDue && target.outcome != Outcome::stopped) {
      context.combat.fire(stage, context.self, target, weapon_);
      nextShot_ = stage.now() + interval_;
      ++fired_;
      if (target.outcome == Outcome::stopped || fired_ == shots_) {
        return ActionResult::end(Status::success,
                                 say("has fired {} {}", fired_, fired_ == 1 ? "shot" : "shots"));
      }
    }
    return ActionResult::looking(stage.positionOf(target) - stage.positionOf(context.self));
  }

 private:
  Weapon weapon_;
  double aimSeconds_;
  double interval_;
  int shots_;  // 0 for no limit

  double nextShot_ = infinity;
  int fired_ = 0;
};

}  // namespace

ActionType idleAction() {
  return {
      {"idle",
       "Stands still, and turns to the last known position when it has one.",
       {Param::number("seconds", "Done after this long; without it, never.", {}, 0, 86400, "s"),
        Param::number("sweep", "How wide it looks from side to side.", 0, 0, 360, "degrees"),
        Param::number("facing", "Which way to look, clockwise from the right.", {}, -360, 360, "degrees")}},
      false,
      makeAction<StandAndLook>};
}

ActionType shootAction() {
  return {{"shoot",
           "Fires at the target while it sees it and nobody is in the way.",
           {Param::number("damage", "The health that a hit takes.", 20, 0, 1e6),
            Param::number("accuracy", "The chance of a hit.", 0.8, 0, 1),
            Param::number("interval", "The time between shots.", 0.6, 0.05, 86400, "s"),
            Param::number("aim", "The time before the first shot.", 0.3, 0, 86400, "s").advanced(),
            Param::integer("shots", "Done after this many; without it, when the target is down.", {}, 1, 1e6)
                .advanced()}},
          false,
          makeAction<Shoot>};
}

}  // namespace headoff
