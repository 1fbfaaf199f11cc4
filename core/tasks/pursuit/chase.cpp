#include "tasks/pursuit/chase.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "tasks/pursuit/commitment.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/quarry.hpp"
#include "tasks/pursuit/yardstick.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/navigator.hpp"

namespace headoff {
namespace {

// A pursuer may replan at every cell. Each plan becomes its `why`, but few become events.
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

class Chase : public Cloneable<Chase, Behaviour> {
 public:
  explicit Chase(const Value& task) : task_(task), tactic_(makeTactic(task)) {
    traits_ = {.plansAroundOthers = task.has("traffic"), .target = task["target"].text()};
  }

  Next thinkAtOnce(Stage& stage, Agent& self) override {
    const std::string& id = task_["target"].text();
    const Agent* target = stage.find(id);
    if (target != nullptr && yardstick_) yardstick_->watch(stage, *target);
    if (const auto why = whyThereIsNoTarget(stage, self, target, id))
      return Next::finish(Outcome::missed, *why);
    if (!yardstick_) yardstick_.emplace(stage, self, *target, heedsTraffic());
    began_ = std::min(began_, stage.now());

    Next next = stage.now() < readyAt_ ? Next::at(readyAt_) : pursue(stage, self, *target);
    next.target = target->index;
    if (target->plan.ending() == Ending::vanish) next.wakeAt = std::min(next.wakeAt, target->plan.endTime());
    return next;
  }

  void halt(Stage& stage, Agent& self) override { standStill(stage, self); }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    const Agent* target = stage.find(task_["target"].text());
    if (target != nullptr && self.running()) tactic_->draw(stage, self, *target, overlay);
    if (self.running() || !yardstick_) return;
    const Route track(stage.trackOf(self));
    overlay.add(Form::line, Role::path, "Way taken", pointsAhead(track, began_));
  }

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    return tactic_->answer(stage, self, topic);
  }

  std::optional<Score> score(const Stage& stage, const Agent& self) const override {
    const Agent* target = stage.find(task_["target"].text());
    if (target == nullptr || !yardstick_) return std::nullopt;
    Score score = yardstick_->score(stage, self, *target);
    score.method = task_["method"].text();
    return score;
  }

 private:
  // The state before a thought, to go back to when its plan is not taken up.
  struct Before {
    Cloned<Tactic> tactic;
    Route plan;
    int planVersion;
    int searches;
    std::int64_t expanded;
  };

  bool heedsTraffic() const { return task_["traffic"].text() != "ignore"; }

  Next pursue(Stage& stage, Agent& self, const Agent& target) {
    // Two that touch are parted by no plan: the simulation declares the catch.
    if (distance(stage.positionOf(self), stage.positionOf(target)) <= catchRadius) return Next::at(0);
    if (!before_) before_ = Before{tactic_, self.plan, self.planVersion, self.searches, self.expanded};
    const Decision decision = tactic_->decide(stage, self, target);
    if (stage.suspended()) return {};
    const Before before = *std::exchange(before_, std::nullopt);
    const bool wasEdited = std::exchange(revision_, unforeseenRevision(stage)) != unforeseenRevision(stage);
    const bool hasRespawned = distance(before.plan.positionAt(stage.now()), stage.positionOf(self)) > 1e-6;

    if (!std::exchange(isPaidFor_, false) && !hasRespawned && overspends(stage, self, before)) {
      return Next::at(readyAt_);
    }
    if (decision.givesUp) return Next::finish(Outcome::missed, decision.why);
    const bool isInDoubt = !decision.why.empty() && !decision.isFirm && !wasEdited && !hasRespawned;
    if (isInDoubt && keepsOn(stage, self, target, before)) return Next::at(nextLook(stage, self, target));
    if (wasEdited && stage.now() >= planToldAt_ + secondsBetweenEditEvents) planToldAt_ = -infinity;
    if (!decision.why.empty()) tell(stage, self, "plan", decision.why, decision.details);
    return Next::at(decision.wakeAt);
  }

  // A thought that needs more than one tick's nodes is taken back, and made again when they have been saved
  // up.
  bool overspends(Stage& stage, Agent& self, const Before& before) {
    const int budget = task_["budget"].integer();
    const std::int64_t spent = self.expanded - before.expanded;
    if (budget == 0 || spent <= budget) return false;
    const std::int64_t ticks = (spent - 1) / budget;
    goBack(stage, self, before);
    self.searches = before.searches;
    self.expanded = before.expanded;
    readyAt_ = stage.now() + static_cast<double>(ticks) * tickSeconds;
    isPaidFor_ = true;
    tell(stage, self, "think",
         say("Needs {} nodes at {} a tick, so its new plan is {} s late.", spent, budget,
             readyAt_ - stage.now()));
    return true;
  }

  bool keepsOn(Stage& stage, Agent& self, const Agent& target, const Before& before) {
    const double margin = task_["commitment"].number();
    if (margin == 0 || !turnsBack(stage, self, before.plan)) return false;
    if (heedsTraffic() && runsIntoTraffic(stage, self, target, before.plan)) return false;
    const std::optional<std::string> why = reasonToKeepOn(stage, self, target, before.plan, margin);
    if (!why) return false;
    goBack(stage, self, before);
    tell(stage, self, "plan", *why);
    return true;
  }

  void goBack(Stage& stage, Agent& self, const Before& before) {
    tactic_ = before.tactic;
    if (self.planVersion == before.planVersion) return;
    const Waypoint stop = before.plan.nextStop(stage.now());
    std::vector<Waypoint> rest{stop};
    for (const Waypoint& waypoint : before.plan.waypoints()) {
      if (waypoint.time > stop.time) rest.push_back(waypoint);
    }
    takeRoute(stage, self, Route(std::move(rest)), heedsTraffic());
  }

  void tell(Stage& stage, Agent& self, const char* type, const std::string& why, const Value& details = {}) {
    self.why = why;
    double& toldAt = std::string_view(type) == "plan" ? planToldAt_ : delayToldAt_;
    if (stage.now() < toldAt + secondsBetweenEvents) return;
    toldAt = stage.now();
    stage.explain(self, type, why, details);
  }

  Value task_;
  Cloned<Tactic> tactic_;
  std::optional<Yardstick> yardstick_;
  std::optional<Before> before_;  // kept while a thought is suspended
  double began_ = infinity;
  double readyAt_ = 0;
  bool isPaidFor_ = false;
  int revision_ = -1;
  double planToldAt_ = -infinity;
  double delayToldAt_ = -infinity;
};

}  // namespace

TaskType chaseTask() {
  std::vector<Option> methods;
  for (const ChaseMethod& method : chaseMethods()) methods.push_back(method.option);
  return {
      "chase",
      "Tries to catch another agent.",
      {Param::agent("target", "The agent to catch.").required(),
       Param::choice("method", "How it decides where to go.", "earliest", std::move(methods)), trafficParam(),
       Param::integer("budget", "The search nodes that it may spend in a tick; 0 for no limit.", 0, 0, 1e9,
                      "nodes")
           .advanced(),
       Param::number("commitment", "The share of time that turning back must save; 0 lets it dither.", 0.3, 0,
                     0.9)
           .advanced()},
      [](const Value& task) { return std::make_unique<Chase>(task); }};
}

}  // namespace headoff
