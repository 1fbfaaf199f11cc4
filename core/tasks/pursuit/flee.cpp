#include <algorithm>

#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "tasks/pursuit/evaders.hpp"
#include "tasks/pursuit/quarry.hpp"
#include "tasks/pursuit/territory.hpp"

namespace headoff {
namespace {

constexpr int cellsConsidered = 1500;
constexpr std::size_t mostThreats = 8;
constexpr double secondsBetweenLooks = 0.2;
constexpr double secondsBetweenFleeEvents = 1.5;

// The pursuers that matter, and how soon they can be anywhere.
class Danger {
 public:
  Danger(const Stage& stage, const std::vector<const Agent*>& pursuers) {
    threats_.reserve(pursuers.size());
    for (const Agent* pursuer : pursuers) {
      all_.push_back(&threats_.emplace_back(stage, *pursuer, nextCentre(stage, *pursuer)));
    }
  }

  const std::vector<Threat*>& threats() const { return all_; }
  bool covers(Waypoint waypoint) const {
    return std::ranges::any_of(
        all_, [&](Threat* threat) { return threat->covers(nearestCell(waypoint.at), waypoint.time); });
  }
  double timeAt(Cell cell) const {
    double time = infinity;
    for (Threat* threat : all_) time = std::min(time, threat->timeAt(cell));
    return time;
  }
  int expanded() const {
    int sum = 0;
    for (const Threat& threat : threats_) sum += threat.expanded();
    return sum;
  }

 private:
  std::vector<Threat> threats_;
  std::vector<Threat*> all_;
};

// TrailMax (Moldenhauer and Sturtevant, 2009): of the cells that it reaches first, it runs to the one that
// pursuers reach last. It keeps to a plan for a few steps, since replanning at every step makes it dither.
class Flee : public Cloneable<Flee, Behaviour> {
 public:
  explicit Flee(const Value& task) : from_(task["from"].text()), steps_(task["steps"].integer()) {}

  Turn turn() const override { return Turn::evading; }
  void halt(Stage& stage, Agent& self) override { standStill(stage, self); }

  Next thinkAtOnce(Stage& stage, Agent& self) override {
    const std::vector<const Agent*> pursuers = nearestPursuers(stage, self);
    if (pursuers.empty()) {
      standStill(stage, self);
      safeGround_ = {};
      self.why = "Rests, since nobody is after it.";
      return Next::at(stage.now() + secondsBetweenLooks);
    }
    const Danger danger(stage, pursuers);
    if (isDue(stage, self, danger)) run(stage, self, danger);
    const double next = self.plan.nextWaypointTime(stage.now());
    return Next::at(next < infinity ? next : stage.now() + secondsBetweenLooks);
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

  bool isDue(const Stage& stage, const Agent& self, const Danger& danger) const {
    const double now = stage.now();
    if (revision_ != stage.revision() || now >= keepsUntil_ || now >= self.plan.endTime()) return true;
    return std::ranges::any_of(self.plan.between(now, keepsUntil_), [&](const Waypoint& waypoint) {
      return waypoint.time > now && danger.covers(waypoint);
    });
  }

  void run(Stage& stage, Agent& self, const Danger& danger) {
    const Flood safe =
        safeGround(stage, self, nextCentre(stage, self), danger.threats(), infinity, cellsConsidered);
    const Cell refuge =
        *std::ranges::max_element(safe.reached(), {}, [&](Cell cell) { return danger.timeAt(cell); });
    const double threatened = danger.timeAt(refuge);
    stage.countSearchAtOnce(self, safe.expanded() + danger.expanded());
    const std::vector<Waypoint> walk =
        timeWalk(self.plan.nextStop(stage.now()), safe.pathTo(refuge), stage.mobilityOf(self), self.speed);
    stage.follow(self, Route(walk));
    keepsUntil_ = walk[std::min<std::size_t>(steps_, walk.size() - 1)].time;
    revision_ = stage.revision();
    safeGround_ = safe.reached();

    self.why = threatened == infinity
                   ? say("Stays at {}, which no pursuer can reach.", refuge)
                   : say("Of the {} cells that it reaches first, {} is safe the longest: until {} s.",
                         safe.expanded(), refuge, threatened);
    if (refuge == toldRefuge_ || stage.now() < toldAt_ + secondsBetweenFleeEvents) return;
    toldRefuge_ = refuge;
    toldAt_ = stage.now();
    stage.explain(self, "plan", self.why, Value::record({{"aim", refuge}}));
  }

  std::string from_;
  int steps_;
  double keepsUntil_ = 0;
  int revision_ = -1;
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
