#include "tasks/mind/mind_task.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "tasks/mind/brain.hpp"
#include "tasks/mind/heist.hpp"
#include "tasks/mind/minds.hpp"

namespace headoff {
namespace {

// Senses and decides once a tick, and acts whenever an action asks to.
class Thinker : public Cloneable<Thinker, Behaviour> {
 public:
  explicit Thinker(const Value& task) : task_(task) {
    senses_.gaze = direction(task["facing"].number());
    traits_ = {.watches = task["target"].text(), .hasMind = true};
  }

  // Dragging a guard to see what it notices must not wipe its state.
  bool carriesOnWhenMoved(const Stage& /*stage*/) override {
    wasMoved_ = true;
    return true;
  }

  Next thinkAtOnce(Stage& stage, Agent& self) override {
    Minds& minds = *stage.systemAtOnce<Minds>();
    const Actor actor{stage, self, senses_, minds.combat()};
    if (std::exchange(wasMoved_, false) && brain_) brain_->releaseBody(actor);
    adopt(minds.chart(task_["mind"].text()), actor);
    if (!brain_) {
      self.why = "Stands still, as it has no mind yet.";
      return Next::whenDisturbed();
    }
    if (stage.now() >= nextDecision_) {
      nextDecision_ = stage.nextTickTime();
      perceive(stage, self, minds);
      brain_->decide(actor);
    }
    const Act act = brain_->act(actor);
    if (stage.suspended()) return {};
    look_ = act.look;
    self.pose.facing = senses_.gaze;
    return {.wakeAt = std::min(act.wakeAt, nextDecision_), .target = act.target};
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (!brain_ || !self.running()) return;
    senses_.draw(stage, self, overlay);
    brain_->draw(stage, self, overlay);
    overlay.label(senses_.lastKnown ? Role::aim : Role::sense, stage.positionOf(self), brain_->state());
  }

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    if (topic != "mind" || !brain_) return {};
    const Combat& combat = stage.systemAtOnce<Minds>()->combat();
    return brain_->describe(stage, self, senses_, combat).set("health", combat.healthOf(self));
  }

 private:
  // Follows a change to the `minds` key. What it has sensed stays, and so does a state that still exists.
  void adopt(const std::shared_ptr<const Chart>& chart, const Actor& actor) {
    if (chart.get() == (brain_ ? &brain_->chart() : nullptr)) return;
    const std::string state = brain_ ? brain_->state() : "";
    if (brain_) brain_->releaseBody(actor);
    brain_.reset();
    if (!chart) return;
    brain_.emplace(chart, actor.stage.now(), state);
    senses_.ranges = chart->ranges;
    nextDecision_ = 0;
  }

  void perceive(const Stage& stage, const Agent& self, Minds& minds) {
    if (stage.now() > 0) senses_.turnTowards(look_ == Vec{} ? self.plan.velocityAfter(stage.now()) : look_);
    const bool saw = senses_.sees;
    if (task_.has("target")) {
      const Agent* target = stage.find(task_["target"].text());
      senses_.perceive(stage, self, target ? std::vector{target->index} : std::vector<int>{}, minds.combat());
    } else {
      senses_.perceive(stage, self, minds.strangers(stage), minds.combat());
    }
    if (senses_.sees && !saw) stage.systemAtOnce<Heist>()->noteSighting(senses_.target);
  }

  Value task_;
  Senses senses_;
  std::optional<Brain> brain_;
  double nextDecision_ = 0;
  Vec look_;
  bool wasMoved_ = false;
};

// The mind may also come with a recorded input.
Value checkMindName(const Value& name, const std::string& field, const Context& context) {
  const Value& minds = context.scene["minds"];
  const std::vector<Value>& inputs = context.scene["inputs"].items();
  const auto brings = [&](const Value& input) {
    return input["key"].text() == "minds" && input["value"].has(name.text());
  };
  if (minds.has(name.text()) || std::any_of(inputs.begin(), inputs.end(), brings)) return name;
  std::string names;
  for (const Member& mind : minds.members()) {
    if (names.size() < 200) names += (names.empty() ? "" : ", ") + quote(mind.key);
  }
  refuse(field, say("is {}, which is not among the scene's minds: {}.", quote(name.text()),
                    names.empty() ? "it has none" : names));
}

}  // namespace

TaskType mindTask() {
  return {"mind",
          "Senses and decides for itself, with a state machine, a decision tree or a behaviour tree.",
          {Param::text("mind", "The name of one of the scene's minds.", 80).checkedBy(checkMindName),
           Param::agent("target", "Whom it watches for; without it, anyone who has no mind."),
           Param::list("patrol", "The points that its patrol action walks round.", Param::cell("point", ""),
                       1000),
           Param::number("facing", "Which way it looks at first, clockwise from the right.", 0, -360, 360,
                         "degrees")
               .advanced()},
          [](const Value& task) { return std::make_unique<Thinker>(task); }};
}

}  // namespace headoff
