#include "chases.hpp"
#include "sim/timeline.hpp"

using namespace headoff;
using namespace headoff::test;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

Timeline timelineOf(const Value& scene) { return Timeline(parseScene(writeJson(scene))); }

void playTo(Timeline& timeline, int tick) {
  timeline.seek(tick);
  timeline.work();
}

}  // namespace

TEST_CASE("a finished chase keeps its score when the map is painted, asked or not") {
  const Value scene =
      sceneOf("..........#../.............",
              "[" + guard("[12, 0]", 50, "earliest") + "," + thief("[0, 0]", 1, stands) + "]",
              R"("inputs": [{"tick": 233, "type": "paint", "tile": "#", "cells": [[9, 1]]}])");
  Timeline asked = timelineOf(scene);
  playTo(asked, 120);
  const Value before = asked.scores();
  playTo(asked, 360);
  Timeline unasked = timelineOf(scene);
  playTo(unasked, 360);
  CHECK(asked.scores() == before);
  CHECK(unasked.scores() == before);
}

TEST_CASE("scoring in instalments disturbs no thought, and is dropped when the run moves on") {
  const Value scene = sceneOf(emptyMap(30, 30), "[" + thief("[29, 29]", 1, walks("[[29, 0]]")) + "," +
                                                    guard("[0, 0]", 2, "earliest") + "," +
                                                    guard("[0, 5]", 2, "sight", "", "mate") + "]");
  Timeline plain = timelineOf(scene);
  playTo(plain, 200);

  Timeline watched = timelineOf(scene);
  watched.seek(200);
  int unfinished = 0;
  while (!watched.work(20)) unfinished += watched.workOnScores(20) ? 0 : 1;
  CHECK(unfinished > 5);
  while (!watched.workOnScores(20)) watched.work();
  CHECK(watched.scores() == plain.scores());
  CHECK(runHash(watched.simulation().stage()) == runHash(plain.simulation().stage()));
}

TEST_CASE("the soonest of several pursuers has the right of way") {
  Value scene = exampleScene("head-off");
  std::vector<Value> agents = scene["agents"].items();
  agents[2].set("task", Value(agents[2]["task"]).set("method", "earliest"));
  const Simulation run = play(scene.set("agents", Value::list(agents)));
  CHECK(agentOf(run, "chaser").outcome == Outcome::caught);
  CHECK_THAT(agentOf(run, "chaser").outcomeTime, WithinAbs(8.21, 0.01));
  CHECK_THAT(scoreOf(run, "interceptor")["verdict"].text(),
             ContainsSubstring("no walk from its start was sooner"));
  CHECK(eventsOf(run, "chaser", "collision").empty());
}

TEST_CASE("a slow pursuer near the target does not give the catch away to a later mate") {
  const char* const mateAt = GENERATE("[12, 2]", "[0, 2]", "[0, 0]", "[6, 8]");
  const char* const mateMethod = GENERATE("earliest", "sight");
  const char* const mateRule = GENERATE("", R"(, "traffic": "wait")");
  CAPTURE(mateAt, mateMethod, mateRule);
  const Simulation run =
      chase(emptyMap(13, 9), thief("[6, 2]", 1, stands),
            guard(mateAt, 1.7, mateMethod, mateRule, "mate") + "," + guard("[4, 2]", 0.5, "earliest"));
  checkCatch(run, 3);
}

TEST_CASE("a verdict says when its best possible leaves out the traffic") {
  CHECK_THAT(scoreOf(play(exampleScene("head-off")), "chaser")["verdict"].text(),
             ContainsSubstring("at 8.21 s, with nothing in its way."));
}

TEST_CASE("one who flees is scored by how long it lasts") {
  const Simulation run =
      chase(emptyMap(11, 1), thief("[5, 0]", 1, R"("type": "flee")"), guard("[0, 0]", 1, "sight"));
  const Value score = scoreOf(run, "thief");
  CHECK_THAT(score["value"].number(), WithinAbs(9.5, 1e-6));
  CHECK_THAT(score["best"].number(), WithinAbs(9.5, 1e-6));
  CHECK(scores(run.stage()).items().front()["agent"].text() == "guard");
}

TEST_CASE("a pursuer that is caught after its own catch keeps its score") {
  const std::string hunter =
      R"({"id": "hunter", "at": [11, 0], "speed": 1, "task": {"type": "chase", "target": "guard"}})";
  const Simulation run =
      chase(emptyMap(12, 2), thief("[0, 1]", 1, stands), guard("[4, 1]", 2, "sight") + "," + hunter);
  CHECK(agentOf(run, "guard").wasCaught);
  CHECK_THAT(scoreOf(run)["value"].number(), WithinAbs(1.75, 1e-6));
  CHECK(scoreOf(run)["verdict"].text() == "As early as possible.");
}
