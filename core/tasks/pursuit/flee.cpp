#include <algorithm>

#include "base/text.hpp"
#include "pursuit/evasion.hpp"
#include "sim/drawing.hpp"
#include "sim/obstacles.hpp"
#include "tasks/pursuit/door_notice.hpp"
#include "tasks/pursuit/evaders.hpp"
#include "tasks/pursuit/movement.hpp"
#include "tasks/pursuit/target.hpp"
#include "tasks/traffic/movers.hpp"

namespace headoff {
namespace {

constexpr std::size_t mostThreats = 8;
constexpr double secondsBetweenLooks = 0.2;
constexpr double secondsBetweenFleeEvents = 1.5;

// It keeps to a plan for a few steps, since replanning at every step makes it dither.
class Flee : public Cloneable<Flee, Behaviour> {
 public:
  explicit Flee(const Value& task) : from_(task["from"].text()), steps_(task["steps"].integer()) {}

  Turn turn() const override { return Turn::evading; }
  void halt(Stage& stage, Agent& self) override { standStill(stage, self); }

  Request<Next> think(Stage& stage, Agent& self) override {
    const std::vector<const Agent*> pursuers = nearestPursuers(stage, self);
    if (pursuers.empty()) {
      standStill(stage, self);
      safeGround_ = {};
      self.why = "Rests, since nobody is after it.";
      co_return Next::at(stage.now() + secondsBetweenLooks);
    }
    ThreatMap threats;
    for (const Agent* pursuer : pursuers) threats.threats.emplace_back(pursuitAgentOf(stage, *pursuer));
    const std::optional<TrafficView> traffic = bystanders(stage, self, pursuers);
    bool replans = isDue(stage, self) || (traffic && isCrossed(self, *traffic));
    if (!replans) {
      const std::vector<Waypoint> ahead = stepsToKeep(stage, self);
      replans = co_await isThreatened(ahead, threats);
    }
    if (replans) {
      const PursuitAgent evader = pursuitAgentOf(stage, self);
      const Escape escape = co_await findEscape(evader, threats, traffic ? &*traffic : nullptr);
      Stage::countSearch(self, std::ssize(escape.safeCells) + threats.expanded());
      take(stage, self, escape);
      tell(stage, self, escape);
    }
    doorNotice_.tell(stage, self);
    const double next = self.plan.nextWaypointTime(stage.now());
    const bool stands = self.plan.velocityAfter(stage.now()) == Vec{};
    co_return Next::at(stands ? std::min(next, stage.now() + secondsBetweenLooks)
                              : nextThoughtOf(stage, self, next));
  }

  // How long it lasts, beside how long its first refuge would have held against pursuers who make no mistake.
  Request<std::optional<Score>> score(const Stage& /*stage*/, const Agent& self) const override {
    if (!firstRefugeHolds_) return std::nullopt;
    Score score{.method = "flee", .best = *firstRefugeHolds_};
    if (self.wasCaught) score.value = self.outcomeTime;
    score.verdict = self.wasCaught ? say("Lasts until {} s.", score.value) : "Has not been caught.";
    score.verdict += score.best < infinity
                         ? say(" Its best refuge at the start was safe until {} s.", score.best)
                         : " At the start it had a refuge that no pursuer could reach.";
    return score;
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (!self.running() || safeGround_.size() == 0) return;
    overlay.add(Form::outline, Role::field, "Safe ground", safeGround_);
    overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
    overlay.add(Form::markers, Role::goal, "Refuge", {self.plan.waypoints().back().at});
  }

 private:
  std::vector<const Agent*> nearestPursuers(const Stage& stage, const Agent& self) const {
    if (!from_.empty()) {
      const Agent* named = stage.find(from_);
      if (named == nullptr || named == &self || !stage.isPresent(*named)) return {};
      return {named};
    }
    std::vector<const Agent*> pursuers = pursuersOf(stage, self);
    std::ranges::sort(pursuers, {}, [&](const Agent* pursuer) {
      return std::pair(distance(stage.positionOf(*pursuer), stage.positionOf(self)), pursuer->index);
    });
    pursuers.resize(std::min(pursuers.size(), mostThreats));
    return pursuers;
  }

  // Nothing when all the others are after it, since their long routes need not be reserved at all.
  static std::optional<TrafficView> bystanders(const Stage& stage, const Agent& self,
                                               const std::vector<const Agent*>& pursuers) {
    if (stage.agents().size() == pursuers.size() + 1) return std::nullopt;
    return viewTraffic(stage, self, {.target = pursuers.front()->index});
  }

  static bool isCrossed(const Agent& self, const TrafficView& traffic) {
    const std::optional<Conflict> conflict = traffic.firstConflict(self.plan.waypoints(), false);
    return conflict && !conflict->isDoor();
  }

  bool isDue(const Stage& stage, const Agent& self) const {
    const double now = stage.now();
    return revision_ != unforeseenRevision(stage) || now >= keepsUntil_ || now >= self.plan.endTime();
  }

  std::vector<Waypoint> stepsToKeep(const Stage& stage, const Agent& self) const {
    std::vector<Waypoint> steps = self.plan.between(stage.now(), keepsUntil_);
    std::erase_if(steps, [&](const Waypoint& waypoint) { return waypoint.time <= stage.now(); });
    return steps;
  }

  void take(Stage& stage, Agent& self, const Escape& escape) {
    const std::vector<Waypoint> walk = walkFromNextStop(stage, self, escape.path);
    stage.follow(self, Route(walk));
    keepsUntil_ = walk[std::min<std::size_t>(steps_, walk.size() - 1)].time;
    revision_ = unforeseenRevision(stage);
    if (!firstRefugeHolds_) firstRefugeHolds_ = std::max(escape.uncaughtUntil, stage.now());
    safeGround_ = escape.safeCells;
  }

  void tell(Stage& stage, Agent& self, const Escape& escape) {
    const Cell refuge = escape.path.back();
    self.why = escape.safeUntil == infinity
                   ? say("Stays at {}, which no pursuer can reach.", refuge)
                   : say("Of the {} cells that it reaches first, {} is safe the longest: until {} s.",
                         escape.safeCells.size(), refuge, escape.safeUntil);
    if (refuge == toldRefuge_ || stage.now() < toldAt_ + secondsBetweenFleeEvents) return;
    toldRefuge_ = refuge;
    toldAt_ = stage.now();
    stage.explain(self, "plan", self.why, Value::record({{"aim", refuge}}));
  }

  std::string from_;
  int steps_;
  double keepsUntil_ = 0;
  int revision_ = -1;
  std::optional<double> firstRefugeHolds_;
  DoorNotice doorNotice_;
  Numbers safeGround_;
  Cell toldRefuge_{-1, -1};
  double toldAt_ = -infinity;
};

}  // namespace

TaskType fleeTask() {
  return {
      "flee",
      "Runs to the place that its pursuers need longest to reach.",
      {Param::agent("from", "The agent to run from. Without one, all who chase it."),
       Param::integer("steps", "How many steps it keeps to a plan that stays safe.", 4, 1, 100).advanced()},
      [](const Value& task) { return std::make_unique<Flee>(task); }};
}

}  // namespace headoff
