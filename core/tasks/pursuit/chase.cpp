#include "tasks/pursuit/chase.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "pursuit/commitment.hpp"
#include "sim/drawing.hpp"
#include "tasks/pursuit/baseline.hpp"
#include "tasks/pursuit/methods.hpp"
#include "tasks/pursuit/movement.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/rule.hpp"

namespace headoff {
namespace {

// A pursuer may replan at every cell. Each plan becomes its `why`, but few become events.
constexpr double secondsBetweenEvents = 1.5;
constexpr double secondsBetweenEditEvents = 0.25;

struct ChaseSettings {
  std::string target;
  std::string method;
  bool heedsTraffic;
  int budget;
  double commitment;
};

ChaseSettings readChaseSettings(const Value& task) {
  return {.target = task["target"].text(),
          .method = task["method"].text(),
          .heedsTraffic = readTrafficRule(task).rule != Rule::ignore,
          .budget = task["budget"].integer(),
          .commitment = task["commitment"].number()};
}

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
  explicit Chase(const Value& task) : settings_(readChaseSettings(task)), tactic_(makeTactic(task)) {
    traits_ = {.plansAroundOthers = task.has("traffic"), .target = settings_.target};
  }

  Request<Next> think(Stage& stage, Agent& self) override {
    const Agent* target = stage.find(settings_.target);
    if (target != nullptr && baseline_) baseline_->watch(stage, *target);
    const std::optional<std::string> why = whyThereIsNoTarget(stage, self, target, settings_.target);
    if (why) co_return Next::finish(Outcome::missed, *why);
    const ChaseContext chase{stage, self, *target};
    if (!baseline_) baseline_ = co_await CatchBaseline::begin(chase, settings_.heedsTraffic);

    Next next = Next::at(readyAt_);
    if (stage.now() >= readyAt_) next = co_await pursue(chase);
    next.target = target->index;
    if (target->plan.ending() == Ending::vanish) next.wakeAt = std::min(next.wakeAt, target->plan.endTime());
    co_return next;
  }

  void halt(Stage& stage, Agent& self) override { standStill(stage, self); }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    const Agent* target = stage.find(settings_.target);
    if (target != nullptr && self.running()) tactic_->draw(stage, self, *target, overlay);
    if (self.running() || !baseline_) return;
    const Route track(stage.trackOf(self));
    overlay.add(Form::line, Role::path, "Way taken", pointsAhead(track, baseline_->began()));
  }

  Value answer(const Stage& stage, const Agent& self, std::string_view topic) const override {
    return tactic_->answer(stage, self, topic);
  }

  LatestSearch latestSearch(const Stage& stage) const override { return tactic_->latestSearch(stage); }

  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override {
    const Agent* target = stage.find(settings_.target);
    if (target == nullptr || !baseline_) return std::nullopt;
    Score score = baseline_->score(stage, self, *target);
    score.method = settings_.method;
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

  Request<Next> pursue(const ChaseContext& chase) {
    Stage& stage = chase.stage;
    Agent& self = chase.self;
    // Two that touch are parted by no plan: the simulation declares the catch.
    if (chase.gap() <= catchRadius) co_return Next::at(0);
    const Before before{tactic_, self.plan, self.planVersion, self.searches, self.expanded};
    const ChaseDecision decision = co_await tactic_->decide(chase);
    const bool wasEdited = revision_ != unforeseenRevision(stage);
    revision_ = unforeseenRevision(stage);
    const bool hasRespawned = distance(before.plan.positionAt(stage.now()), stage.positionOf(self)) > 1e-6;

    const bool isFree = isPaidFor_ || hasRespawned;
    isPaidFor_ = false;
    if (!isFree && overspends(chase, before)) co_return Next::at(readyAt_);
    if (decision.givesUp) co_return Next::finish(Outcome::missed, decision.why);
    const bool isNewPlan = !decision.why.empty();
    const bool isInDoubt = isNewPlan && !decision.isFirm && !wasEdited && !hasRespawned;
    if (isInDoubt && mayKeepOn(chase, before.plan)) {
      const ChaseState state = chase.state();
      const TurnBackComparison times =
          co_await compareTurningBack(state, before.plan, self.plan, stage.finder());
      countEffort(self, times.effort);
      if (!times.savesMoreThan(settings_.commitment)) co_return keepOn(chase, before, times);
    }
    if (wasEdited && stage.now() >= planToldAt_ + secondsBetweenEditEvents) planToldAt_ = -infinity;
    if (isNewPlan) tell(chase, "plan", decision.why, decision.details);
    co_return Next::at(decision.wakeAt);
  }

  // A thought that needs more than one tick's nodes is taken back, and made again when they have been saved
  // up.
  bool overspends(const ChaseContext& chase, const Before& before) {
    Agent& self = chase.self;
    const double now = chase.stage.now();
    const int budget = settings_.budget;
    const std::int64_t spent = self.expanded - before.expanded;
    if (budget == 0 || spent <= budget) return false;
    const std::int64_t ticks = (spent - 1) / budget;
    goBack(chase, before);
    self.searches = before.searches;
    self.expanded = before.expanded;
    readyAt_ = now + static_cast<double>(ticks) * tickSeconds;
    isPaidFor_ = true;
    tell(chase, "think",
         say("Needs {} nodes at {} a tick, so its new plan is {} s late.", spent, budget, readyAt_ - now));
    return true;
  }

  // The new plan turns back, and the old one is still safe.
  bool mayKeepOn(const ChaseContext& chase, const Route& old) const {
    if (settings_.commitment == 0 || !turnsBack(old, chase.self.plan, chase.stage.now())) return false;
    return !settings_.heedsTraffic || !chase.traffic(true).firstConflict(old.waypoints(), false);
  }

  Next keepOn(const ChaseContext& chase, const Before& before, const TurnBackComparison& times) {
    goBack(chase, before);
    tell(chase, "plan",
         say("Keeps on: {} is {} s away like this and {} s by turning back, which must save {}%.",
             chase.target.id, times.onwards, times.back, decimal(100 * settings_.commitment, 0)));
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
    chase.takeRoute(Route(std::move(rest)), settings_.heedsTraffic);
  }

  void tell(const ChaseContext& chase, const char* type, const std::string& why, const Value& details = {}) {
    chase.self.why = why;
    double& toldAt = std::string_view(type) == "plan" ? planToldAt_ : delayToldAt_;
    if (chase.stage.now() < toldAt + secondsBetweenEvents) return;
    toldAt = chase.stage.now();
    chase.stage.explain(chase.self, type, why, details);
  }

  ChaseSettings settings_;
  Cloned<Tactic> tactic_;
  std::optional<CatchBaseline> baseline_;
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
