#include "base/text.hpp"
#include "tasks/mind/action.hpp"

namespace headoff {
namespace {

class StandAndLook : public Cloneable<StandAndLook, Action> {
 public:
  explicit StandAndLook(const Value& settings) : settings_(settings) {}

  Act act(const Actor& actor) override {
    const double now = actor.stage.now();
    if (start_ == infinity) {
      start_ = now;
      middle_ = settings_.has("facing") ? direction(settings_["facing"].number()) : actor.senses.gaze;
    }
    // It ends a tick early, since the mind acts on that in the next.
    const double seconds = settings_["seconds"].number();
    if (settings_.has("seconds") && now - start_ >= seconds - tickSeconds - 1e-9) {
      return Act::end(Status::success, say("has waited for {} s", seconds));
    }
    if (actor.senses.lastKnown)
      return Act::looking(*actor.senses.lastKnown - actor.stage.positionOf(actor.self));
    return Act::looking(sweptHeading(middle_, settings_["sweep"].number(), now - start_));
  }

 private:
  Value settings_;
  double start_ = infinity;
  Vec middle_;
};

class Shoot : public Cloneable<Shoot, Action> {
 public:
  explicit Shoot(const Value& settings) : settings_(settings) {}

  Act act(const Actor& actor) override {
    Stage& stage = actor.stage;
    Agent& target = stage.agents()[actor.senses.target];
    if (nextShot_ == infinity) nextShot_ = stage.now() + settings_["aim"].number();
    // Only at the end of a tick has the line just been found clear.
    const bool isDue = stage.now() >= nextShot_ - 1e-9 && stage.now() == actor.senses.sensedAt;
    if (isDue && target.outcome != Outcome::stopped) {
      actor.combat.fire(stage, actor.self, target, settings_["damage"].number(),
                        settings_["accuracy"].number());
      nextShot_ = stage.now() + settings_["interval"].number();
      ++fired_;
      if (target.outcome == Outcome::stopped || fired_ == settings_["shots"].integer()) {
        return Act::end(Status::success, say("has fired {} {}", fired_, fired_ == 1 ? "shot" : "shots"));
      }
    }
    return Act::looking(stage.positionOf(target) - stage.positionOf(actor.self));
  }

 private:
  Value settings_;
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
          makeAction<Shoot>,
          [](const Facts& facts, const Value& /*settings*/) {
            return facts.hasClearLine() ? nullptr : "has no clear line of fire";
          }};
}

}  // namespace headoff
