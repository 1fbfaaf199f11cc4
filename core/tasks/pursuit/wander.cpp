#include "base/text.hpp"
#include "sim/drawing.hpp"
#include "tasks/pursuit/evaders.hpp"
#include "tasks/pursuit/flood.hpp"
#include "tasks/pursuit/quarry.hpp"

namespace headoff {
namespace {

constexpr int mostCellsInRange = 20000;

class Wander : public Cloneable<Wander, Behaviour> {
 public:
  explicit Wander(const Value& task) : range_(task["range"].number()), pause_(task["pause"].number()) {}

  Turn turn() const override { return Turn::evading; }
  void halt(Stage& stage, Agent& self) override { standStill(stage, self); }

  Next thinkAtOnce(Stage& stage, Agent& self) override {
    const bool isDue = stage.now() >= leavesAt_;
    if (isDue || stage.grid().stamp() != stamp_) stroll(stage, self, isDue || leavesAt_ == infinity);
    return Next::at(leavesAt_);
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (self.running()) overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
  }

 private:
  // After an edit of the map it keeps its goal, if that is still within reach.
  void stroll(Stage& stage, Agent& self, bool wantsNewGoal) {
    const Mobility mobility = stage.mobilityOf(self);
    Flood flood(mobility, {nextCentre(stage, self).at, 0}, 1);
    flood.spread(range_, mostCellsInRange);
    flood.spread(infinity, 2);  // even on ground so rough that one step is out of range
    stage.countSearchAtOnce(self, flood.expanded());
    const bool picks = wantsNewGoal || flood.timeAt(goal_) == infinity;
    // The farther half, so that it does not shuffle on the spot.
    if (picks) goal_ = flood.reached()[self.random.between(flood.expanded() / 2, flood.expanded() - 1)];
    stage.follow(self,
                 Route(timeWalk(self.plan.nextStop(stage.now()), flood.pathTo(goal_), mobility, self.speed)));
    stamp_ = stage.grid().stamp();
    if (flood.expanded() == 1) {
      leavesAt_ = infinity;
      self.why = say("Is walled in at {}.", goal_);
      return;
    }
    if (picks || self.plan.endTime() > stage.now()) leavesAt_ = self.plan.endTime() + pause_;
    if (!picks) return;
    stage.explain(self, "plan",
                  say("Strolls to {}, picked at random among {} cells in range.", goal_, flood.expanded()),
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
