#include <algorithm>

#include "base/sort.hpp"
#include "base/text.hpp"
#include "tasks/code/script_drawing.hpp"
#include "tasks/code/scripts.hpp"
#include "tasks/code/tasks.hpp"
#include "tasks/mesh/way_judge.hpp"
#include "tasks/steering/body_mover.hpp"
#include "tasks/steering/discs.hpp"

namespace headoff {
namespace {

constexpr double arrivalRadius = 0.3;
constexpr double rangeOfNeighbours = 6;
constexpr double secondsBetweenReasons = 1;
constexpr double secondsUntilStuck = 20;

Value describeBody(const Stage& stage, const NeighbourGrid& everyone, int index) {
  const Disc& disc = everyone[index];
  const Agent* agent = index < std::ssize(stage.agents()) ? &stage.agents()[index] : nullptr;
  const double speed = agent != nullptr ? agent->speed : length(disc.velocity);
  return describeForScript(agent != nullptr ? agent->id : "", disc.at, disc.velocity, speed)
      .set("radius", disc.radius);
}

Value describeNeighbours(const Stage& stage, const NeighbourGrid& everyone, int self) {
  std::vector<std::pair<double, int>> nearest;
  for (const Disc* other : everyone.around(self, rangeOfNeighbours))
    nearest.emplace_back(distance(other->at, everyone[self].at), static_cast<int>(other - &everyone[0]));
  sortAll(nearest, std::less<>());
  Value neighbours = Value::list();
  for (const auto& [gap, index] : nearest) neighbours.push(describeBody(stage, everyone, index));
  return neighbours;
}

// A body with mass, whose wanted velocity is a script's.
class ScriptedBody : public Cloneable<ScriptedBody, Behaviour> {
 public:
  explicit ScriptedBody(const Value& task)
      : script_(task["script"].text()), disc_(readDiscSettings(task)), mover_(SteeringMode::seek, disc_, {}) {
    traits_ = {.isFreeBody = true, .yields = disc_.yields()};
    if (task.has("to")) traits_.destination = task["to"].cell();
  }

  Request<Next> think(Stage& stage, Agent& self) override {
    const Vec at = stage.positionOf(self);
    if (!start_) start_ = {at, stage.now()};
    self.pose.width = 2 * disc_.radius;
    if (const std::optional<Cell>& goal = traits_.destination) {
      judge_.watch(stage);
      if (distance(at, goal->centre()) <= arrivalRadius)
        return Next::finish(Outcome::arrived, say("Reached {} at {} s.", *goal, stage.now()));
      if (!spot_ || distance(at, spot_->at) > std::min(0.5, self.speed)) spot_ = {at, stage.now()};
      if (stage.now() > spot_->time + secondsUntilStuck) {
        return Next::finish(Outcome::stuck,
                            say("Has stayed at {} for {} s, {} cells from its goal.", nearestCell(at),
                                secondsUntilStuck, distance(at, goal->centre())));
      }
    }
    MeteredMap map(stage.mobilityOf(self));
    const ScriptAnswer answer =
        stage.system<Scripts>().call(stage, self, {script_, "steer", argumentsOf(stage, self)}, map);
    wanted_ = answer.point("the velocity that it wants");
    if (length(wanted_) > self.speed) wanted_ = unit(wanted_) * self.speed;
    drawing_ = answer.drawing;
    tell(stage, self,
         answer.why.empty() ? say("Steers as its script {} says.", quote(answer.script)) : answer.why);
    const double remaining = traits_.destination ? distance(at, traits_.destination->centre()) : infinity;
    mover_.drive(stage, self, wanted_, remaining);
    return Next::nextTick();
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (traits_.destination) overlay.add(Form::markers, Role::goal, "Goal", {traits_.destination->centre()});
    if (!self.running()) {
      std::vector<Vec> way;
      for (const Waypoint& waypoint : stage.trackOf(self)) way.push_back(waypoint.at);
      return overlay.add(Form::line, Role::path, "Way taken", way);
    }
    constexpr double arrowSeconds = 0.35;
    const Vec at = stage.positionOf(self);
    overlay.add(Form::arrows, Role::predicted, "Wanted velocity", {at, at + wanted_ * arrowSeconds});
    addShapes(drawing_, overlay);
  }

  Request<std::optional<Score>> score(const Stage& stage, const Agent& self) const override {
    if (!traits_.destination || !start_) co_return std::nullopt;
    const bool hasArrived = self.outcome == Outcome::arrived;
    const double cost =
        hasArrived ? (self.outcomeTime - start_->time) * self.speed + arrivalRadius : infinity;
    const BestWay way =
        co_await judge_.findBest(stage, self, start_->at, traits_.destination->centre(), cost);
    Score score{.method = "script",
                .best = start_->time + std::max(0.0, way.amount - arrivalRadius) / self.speed};
    score.verdict = self.running() ? "On its way." : self.why;
    if (hasArrived) {
      score.value = self.outcomeTime;
      score.best = std::min(score.best, score.value);
      score.verdict = say("Arrives at {} s; a point without mass or neighbours would at {} s.{}", score.value,
                          score.best, way.caveat);
    }
    co_return score;
  }

 private:
  Value argumentsOf(const Stage& stage, const Agent& self) const {
    const NeighbourGrid& everyone = discsNow(stage);
    return Value::record({{"self", describeBody(stage, everyone, self.index).set("radius", disc_.radius)},
                          {"goal", traits_.destination ? Value(*traits_.destination) : Value()},
                          {"neighbours", describeNeighbours(stage, everyone, self.index)}});
  }

  // Every reason is its `why`, but few become events.
  void tell(Stage& stage, Agent& self, const std::string& why) {
    self.why = why;
    if (why == told_ || stage.now() < toldAt_ + secondsBetweenReasons) return;
    told_ = why;
    toldAt_ = stage.now();
    stage.explain(self, "plan", why);
  }

  std::string script_;
  DiscSettings disc_;
  BodyMover mover_;
  WayJudge judge_{WayJudge::Measure::cost};
  std::optional<Waypoint> start_;
  std::optional<Waypoint> spot_;  // where it has lately been, and since when
  Vec wanted_;
  Overlay drawing_;
  std::string told_;
  double toldAt_ = -infinity;
};

}  // namespace

TaskType steerTask() {
  Params params{scriptParam(), Param::cell("to", "The goal that the script is given.")};
  for (Param& param : discParams()) {
    if (param.name == "avoidance") param.fallback = "none";
    params.push_back(std::move(param));
  }
  return {"script", "A free body, steered by a script of yours.", std::move(params), construct<ScriptedBody>,
          [](const Value& task, const std::string& field, const Context& context) {
            checkScriptIsKnown(task, field, context);
            return task;
          }};
}

}  // namespace headoff
