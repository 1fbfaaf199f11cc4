#include "tasks/pursuit/pursuer.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "sim/obstacles.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/reach.hpp"
#include "tasks/traffic/rule.hpp"

namespace headoff {
namespace {

constexpr double secondsBetweenEvents = 1.5;
constexpr double secondsBetweenEditEvents = 0.25;

std::unique_ptr<Tactic> makeTactic(const Value& task) {
  const auto isChosen = [&](const ChaseMethod& method) {
    return method.option.name == task["method"].text();
  };
  return std::ranges::find_if(chaseMethods(), isChosen)->make(task);
}

std::optional<std::string> whyThereIsNoTarget(const Stage& stage, const Agent& self, const Agent* target,
                                              const std::string& id) {
  if (target == nullptr) return say("There is no {} to chase.", id);
  if (target == &self) return "Cannot chase itself.";  // validation does not see inside a mind
  if (target->removed) return say("Lost {}, which was removed from the scene.", id);
  if (target->wasCaught)
    return say("Is too late: another pursuer caught {} first, at {} s.", id, target->outcomeTime);
  if (stage.isPresent(*target)) return std::nullopt;
  return say("Lost {}, which got away at {} s, {} cells ahead.", id, target->plan.endTime(),
             decimal(distance(stage.positionOf(self), stage.positionOf(*target)), 1));
}

}  // namespace

std::unique_ptr<Behaviour> makePursuer(const Value& validatedTask, std::unique_ptr<Tactic> tactic) {
  if (!tactic) tactic = makeTactic(validatedTask);
  const auto make = validatedTask.has("steering") ? makeSteeredPursuer : makeWalkingPursuer;
  return make(validatedTask, std::move(tactic));
}

Pursuer::Pursuer(const Value& task, std::unique_ptr<Tactic> tactic)
    : tactic_(std::move(tactic)),
      heedsTraffic_(!task.has("steering") && readTrafficRule(task).rule != Rule::ignore),
      method_(task["method"].text()) {
  traits_.target = task["target"].text();
  traits_.reach = readReach(task);
}

Request<Next> Pursuer::think(Stage& stage, Agent& self) {
  const Agent* target = stage.find(traits_.target);
  if (target != nullptr && baseline_) baseline_->watch(stage, *target);
  const std::optional<std::string> why = whyThereIsNoTarget(stage, self, target, traits_.target);
  if (why) co_return Next::finish(Outcome::missed, *why);
  const ChaseContext chase{stage, self, *target};
  if (!baseline_) baseline_ = co_await CatchBaseline::begin(chase, heedsTraffic_, traits_.isFreeBody);

  Next next = co_await pursue(chase);
  next.target = target->index;
  if (target->plan.ending() == Ending::vanish) next.wakeAt = std::min(next.wakeAt, target->plan.endTime());
  co_return next;
}

void Pursuer::draw(const Stage& stage, const Agent& self, Overlay& overlay) const {
  const Agent* target = stage.find(traits_.target);
  if (target != nullptr && self.running()) drawPursuit(stage, self, *target, overlay);
  drawReach(stage, self, overlay);
  if (self.running() || !baseline_) return;
  const Route track(stage.trackOf(self));
  overlay.add(Form::line, Role::path, "Way taken", pointsAhead(track, baseline_->began()));
}

Value Pursuer::answer(const Stage& stage, const Agent& self, std::string_view topic) const {
  return tactic_->answer(stage, self, topic);
}

Request<std::optional<Score>> Pursuer::score(const Stage& stage, const Agent& self) const {
  const Agent* target = stage.find(traits_.target);
  if (target == nullptr || !baseline_) co_return std::nullopt;
  Score score = co_await baseline_->score(stage, self, *target);
  score.method = method_;
  co_return score;
}

bool Pursuer::noteEdits(const Stage& stage) {
  return std::exchange(revision_, unforeseenRevision(stage)) != unforeseenRevision(stage);
}

void Pursuer::tell(const ChaseContext& chase, const char* type, const std::string& why,
                   const Value& details) {
  chase.self.why = why;
  double& toldAt = std::string_view(type) == "plan" ? planToldAt_ : delayToldAt_;
  if (chase.stage.now() < toldAt + secondsBetweenEvents) return;
  toldAt = chase.stage.now();
  chase.stage.explain(chase.self, type, why, details);
}

void Pursuer::tellNextPlanSoon(const Stage& stage) {
  if (stage.now() >= planToldAt_ + secondsBetweenEditEvents) planToldAt_ = -infinity;
}

}  // namespace headoff
