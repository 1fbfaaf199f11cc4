#include "sim/stage.hpp"
#include "tasks/scripted/scripted_tasks.hpp"

namespace headoff {
namespace {

class Idle : public Cloneable<Idle, Behaviour> {
 public:
  Idle() { traits_ = {.keepsTimetable = true, .staysPut = true}; }

  Turn turn() const override { return Turn::scripted; }

  Request<Next> think(Stage& /*stage*/, Agent& self) override {
    self.announced = true;
    self.why = "Stands where it was put.";
    return Next::finish(Outcome::arrived, "");
  }
};

}  // namespace

TaskType idleTask() {
  return {"idle", "Stands still.", {}, [](const Value& /*task*/) { return std::make_unique<Idle>(); }};
}

}  // namespace headoff
