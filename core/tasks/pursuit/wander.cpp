#include "base/text.hpp"
#include "pursuit/evasion.hpp"
#include "sim/drawing.hpp"
#include "tasks/pursuit/evaders.hpp"
#include "tasks/pursuit/movement.hpp"

namespace headoff {
namespace {

class Wander : public Cloneable<Wander, Behaviour> {
 public:
  explicit Wander(const Value& task) : range_(task["range"].number()), pause_(task["pause"].number()) {}

  Turn turn() const override { return Turn::evading; }
  void halt(Stage& stage, Agent& self) override { standStill(stage, self); }

  Request<Next> think(Stage& stage, Agent& self) override {
    const bool isDue = stage.now() >= leavesAt_;
    if (!isDue && stage.grid().stamp() == stamp_) co_return Next::at(leavesAt_);
    // After an edit of the map it keeps its goal, if that is still within reach.
    const bool keepsGoal = !isDue && leavesAt_ < infinity;
    const std::optional<Cell> goal = keepsGoal ? std::optional(goal_) : std::nullopt;
    const PursuitAgent wanderer = pursuitAgentOf(stage, self);
    const Stroll stroll = co_await findStroll(wanderer, range_, goal, self.random);
    Stage::countSearch(self, stroll.cellsInRange);
    take(stage, self, stroll);
    co_return Next::at(leavesAt_);
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (self.running()) overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
  }

 private:
  void take(Stage& stage, Agent& self, const Stroll& stroll) {
    const Waypoint stop = self.plan.nextStop(stage.now());
    stage.follow(self, Route(timeWalk(stop, stroll.path, stage.mobilityOf(self), self.speed)));
    goal_ = stroll.path.back();
    stamp_ = stage.grid().stamp();
    if (stroll.cellsInRange == 1) {
      leavesAt_ = infinity;
      self.why = say("Is walled in at {}.", goal_);
      return;
    }
    if (stroll.isNewGoal || self.plan.endTime() > stage.now()) leavesAt_ = self.plan.endTime() + pause_;
    if (!stroll.isNewGoal) return;
    stage.explain(self, "plan",
                  say("Strolls to {}, picked at random among {} cells in range.", goal_, stroll.cellsInRange),
                  Value::record({{"aim", goal_}}));
  }

  double range_;
  double pause_;
  Cell goal_;
  double leavesAt_ = 0;
  std::uint64_t stamp_ = 0;
};

}  // namespace

TaskType wanderTask() {
  return {"wander",
          "Strolls from one random place to the next.",
          {Param::number("range", "The longest walk to the next place.", 10, 1, 100, "cells"),
           Param::number("pause", "How long it rests at each place.", 0, 0, 60, "s")},
          [](const Value& task) { return std::make_unique<Wander>(task); }};
}

}  // namespace headoff
