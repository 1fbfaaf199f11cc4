#include "tasks/mind/mind_task.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "tasks/mind/heist.hpp"
#include "tasks/mind/minds.hpp"
#include "tasks/mind/perception.hpp"
#include "tasks/mind/running_mind.hpp"
#include "tasks/traffic/shelter.hpp"

namespace headoff {
namespace {

constexpr double degreesTurnedPerTick = 6;

// Senses and decides once a tick, and acts whenever an action asks to.
class MindTask : public Cloneable<MindTask, Behaviour> {
 public:
  explicit MindTask(const Value& task)
      : mindName_(task["mind"].text()), patrol_(readPatrolPoints(task["patrol"])) {
    board_.senses.gaze = direction(task["facing"].number());
    traits_.watches = task["target"].text();
    traits_.hasMind = true;
  }

  // Dragging a guard to see what it notices must not wipe its state.
  bool carriesOnWhenMoved(const Stage& /*stage*/) override {
    wasMoved_ = true;
    return true;
  }

  Request<Next> think(Stage& stage, Agent& self) override {
    Minds& minds = stage.system<Minds>();
    const ActionContext context{stage, self, board_.senses, patrol_, minds.combat(), traits_};
    if (wasMoved_ && mind_) mind_->releaseBody(context);
    wasMoved_ = false;
    adopt(minds.find(mindName_), context);
    if (!mind_) {
      stage.system<Shelter>().setStranded(self, false);
      self.why = "Stands still, as it has no mind yet.";
      co_return Next::whenDisturbed();
    }
    RunningMind& mind = *mind_;
    if (stage.now() >= nextDecision_) {
      nextDecision_ = stage.nextTickTime();
      perceive(stage, self, minds);
      updateBlackboard(board_, context.situation(), mind.definition());
      mind.decide(context, board_);
    }
    stage.system<Shelter>().setStranded(self, mind.isStranded());
    const ActionResult result = co_await mind.act(context, board_);
    look_ = result.look;
    self.pose.facing = board_.senses.gaze;
    co_return Next{.wakeAt = std::min(result.wakeAt, nextDecision_), .target = result.target};
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (!mind_ || !self.running()) return;
    drawSenses(board_.senses, stage, self, overlay);
    if (const Action* action = mind_->walkingAction()) action->draw(stage, self, overlay);
    overlay.label(board_.senses.lastKnown ? Role::aim : Role::sense, stage.positionOf(self), mind_->state());
  }

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    if (topic != "mind" || !mind_) return {};
    const Situation situation{stage, self, board_.senses, patrol_};
    Blackboard present = board_;
    updateBlackboard(present, situation, mind_->definition());
    return mind_->describe(situation, present);
  }

 private:
  // Follows a change to the `minds` key. What it has sensed stays, and so does a state that still exists.
  void adopt(const std::shared_ptr<const MindDefinition>& definition, const ActionContext& context) {
    const MindDefinition* present = mind_ ? &mind_->definition() : nullptr;
    if (definition.get() == present) return;
    std::string state;
    if (mind_) {
      state = mind_->state();
      mind_->releaseBody(context);
      mind_.reset();
    }
    if (!definition) return;
    mind_.emplace(definition, state);
    board_.senses.ranges = definition->ranges;
    board_.seed = Hasher().addInteger(context.stage.seed()).addText(context.self.id);
    nextDecision_ = 0;
  }

  void perceive(Stage& stage, const Agent& self, Minds& minds) {
    Senses& senses = board_.senses;
    const Vec heading = look_ == Vec{} ? self.plan.velocityAfter(stage.now()) : look_;
    if (stage.now() > 0) senses.turnTowards(heading, degreesTurnedPerTick);
    const bool saw = senses.sees;
    perceiveAgents(senses, stage, self, candidates(stage, minds), minds.combat());
    if (senses.sees && !saw) stage.system<Heist>().noteSighting(senses.target);
  }

  // Whom it watches for.
  std::span<const int> candidates(const Stage& stage, Minds& minds) const {
    if (traits_.watches.empty()) return minds.agentsWithoutMinds(stage);
    const Agent* watched = stage.find(traits_.watches);
    if (watched == nullptr) return {};
    return {&watched->index, 1};
  }

  static void updateBlackboard(Blackboard& board, const Situation& situation,
                               const MindDefinition& definition) {
    const Combat& combat = situation.stage.system<Minds>().combat();
    board.now = situation.stage.now();
    board.position = situation.stage.positionOf(situation.self);
    board.targetDistance = situation.distanceToTarget();
    board.hasClearLine = definition.asksForClearShot && situation.hasClearLine();
    board.health = combat.healthOf(situation.self);
    board.hitAt = combat.hitTimeOf(situation.self);
  }

  std::string mindName_;
  PatrolPoints patrol_;
  Blackboard board_;
  std::optional<RunningMind> mind_;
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
          [](const Value& task) { return std::make_unique<MindTask>(task); }};
}

}  // namespace headoff
