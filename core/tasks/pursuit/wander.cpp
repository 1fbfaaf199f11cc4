#include <algorithm>

#include "base/text.hpp"
#include "pursuit/evasion.hpp"
#include "sim/drawing.hpp"
#include "sim/obstacles.hpp"
#include "tasks/pursuit/door_notice.hpp"
#include "tasks/pursuit/evaders.hpp"
#include "tasks/pursuit/movement.hpp"

namespace headoff {
namespace {

bool hasRoomAsPainted(const Stage& stage, const Agent& agent, Cell cell) {
  const Mobility mobility(stage.terrain(), agent.abilities);
  return std::ranges::any_of(moveOffsets, [&](Cell offset) { return mobility.canStep(cell, cell + offset); });
}

class Wander : public Cloneable<Wander, Behaviour> {
 public:
  explicit Wander(const Value& task) : range_(task["range"].number()), pause_(task["pause"].number()) {}

  Turn turn() const override { return Turn::evading; }
  void halt(Stage& stage, Agent& self) override { standStill(stage, self); }

  Request<Next> think(Stage& stage, Agent& self) override {
    const bool isDue = stage.now() >= leavesAt_;
    const bool isSameMap = stage.grid().stamp() == stamp_ || unforeseenRevision(stage) == revision_;
    if (!isDue && isSameMap) co_return walkOn(stage, self);
    // After an edit of the map it keeps its goal, if that is still within reach.
    const bool keepsGoal = !isDue && leavesAt_ < infinity;
    const std::optional<Cell> goal = keepsGoal ? std::optional(goal_) : std::nullopt;
    const PursuitAgent wanderer = pursuitAgentOf(stage, self);
    const Stroll stroll = co_await findStroll(wanderer, range_, goal, self.random);
    Stage::countSearch(self, stroll.cellsInRange);
    take(stage, self, stroll);
    co_return walkOn(stage, self);
  }

  void draw(const Stage& stage, const Agent& self, Overlay& overlay) const override {
    if (self.running()) overlay.add(Form::line, Role::path, "Path", pointsAhead(self.plan, stage.now()));
  }

 private:
  // It wakes at each wait for a door, to say so.
  Next walkOn(Stage& stage, Agent& self) {
    doorNotice_.tell(stage, self);
    const std::vector<Waypoint>& plan = self.plan.waypoints();
    const auto wait = std::ranges::adjacent_find(
        plan, [&](const Waypoint& a, const Waypoint& b) { return a.time > stage.now() && a.at == b.at; });
    return Next::at(wait == plan.end() ? leavesAt_ : std::min(leavesAt_, wait->time));
  }

  void take(Stage& stage, Agent& self, const Stroll& stroll) {
    stage.follow(self, Route(walkFromNextStop(stage, self, stroll.path)));
    goal_ = stroll.path.back();
    stamp_ = stage.grid().stamp();
    revision_ = unforeseenRevision(stage);
    if (stroll.cellsInRange == 1) {
      leavesAt_ = infinity;
      self.why = hasRoomAsPainted(stage, self, goal_)
                     ? say("Is shut in at {} by {}.", goal_, nameOfObstaclesInPlace(stage))
                     : say("Is walled in at {}.", goal_);
      return;
    }
    if (stroll.isNewGoal || self.plan.endTime() > stage.now()) leavesAt_ = self.plan.endTime() + pause_;
    if (!stroll.isNewGoal) return;
    const auto steps = static_cast<double>(std::max<std::size_t>(stroll.path.size() - 1, 1));
    leavesAt_ = std::max(leavesAt_, stage.now() + steps / mostCellsThoughtOfInASecond);
    stage.explain(self, "plan",
                  say("Strolls to {}, picked at random among {} cells in range.", goal_, stroll.cellsInRange),
                  Value::record({{"aim", goal_}}));
  }

  double range_;
  double pause_;
  Cell goal_;
  double leavesAt_ = 0;
  std::uint64_t stamp_ = 0;
  int revision_ = -1;
  DoorNotice doorNotice_;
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
