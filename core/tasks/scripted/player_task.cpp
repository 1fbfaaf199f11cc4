#include "sim/stage.hpp"
#include "tasks/scripted/scripted_tasks.hpp"

namespace headoff {
namespace {

class Player : public Cloneable<Player, Behaviour> {
 public:
  Turn turn() const override { return Turn::scripted; }

  Request<Next> think(Stage& stage, Agent& self) override {
    self.why = "Goes where the player steers or drags it.";
    const Waypoint stop = self.plan.nextStop(stage.now());
    if (stop.time > stage.now()) return Next::at(stop.time);

    const Mobility mobility = stage.mobilityOf(self);
    const Cell here = nearestCell(stop.at);
    const Cell held = self.heldDirection;
    // A diagonal that is blocked slides along the wall.
    for (const Cell step : {held, Cell{held.x, 0}, Cell{0, held.y}}) {
      if (step == Cell{} || !mobility.canStep(here, here + step)) continue;
      return Next::at(stage.walk(self, {here, here + step}));
    }
    return Next::whenDisturbed();
  }
};

}  // namespace

TaskType playerTask() {
  return {"player", "Is steered with the keys, or dragged.", {}, [](const Value& /*task*/) {
            return std::make_unique<Player>();
          }};
}

}  // namespace headoff
