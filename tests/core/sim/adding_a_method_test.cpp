#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "support/files.hpp"
#include "support/runs.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

class Pace : public Cloneable<Pace, Behaviour> {
 public:
  explicit Pace(const Value& task) : step_{0, task["downwards"].flag() ? 1 : -1} {}

  Request<Next> think(Stage& stage, Agent& self) override {
    const Cell here = stage.nextCellOf(self);
    const Mobility mobility = stage.mobilityOf(self);
    if (!mobility.canStep(here, here + step_)) {
      step_ = Cell{} - step_;
      stage.explain(self, "plan", say("Turns round at {}.", here));
    }
    if (!mobility.canStep(here, here + step_)) return Next::finish(Outcome::stuck, "Has no room to pace.");
    return Next::at(stage.walk(self, {here, here + step_}));
  }

  void draw(const Stage& /*stage*/, const Agent& self, Overlay& overlay) const override {
    overlay.add(Form::markers, Role::aim, "Next cell", {self.plan.waypoints().back().at});
  }

 private:
  Cell step_;
};

void registerPace(Registry& registry) {
  const Params settings{Param::flag("downwards", "Sets off downwards.", true)};
  registry.tasks.push_back({"pace", "Paces up and down.", settings, construct<Pace>});
}

}  // namespace

TEST_CASE("The task that the architecture page adds is this one, and paces") {
  const std::string page = readProjectFile("docs/architecture.md");
  const std::size_t start = page.find("class Pace");
  const std::string sample = page.substr(start, page.find("```", start) - start);
  CHECK(readProjectFile("tests/core/sim/adding_a_method_test.cpp").find(sample) != std::string::npos);

  Registry registry;
  registerPace(registry);
  Simulation run(
      readScene(sceneOf("././.", R"([{"id": "a", "at": [0, 0], "task": {"type": "pace"}}])"), registry));
  run.run(0.75);
  CHECK(run.stage().positionOf(agentOf(run, "a")) == Vec{0, 1});
  CHECK(agentOf(run, "a").why == "Turns round at (0, 2).");
}
