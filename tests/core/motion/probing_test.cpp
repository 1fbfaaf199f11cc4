#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/text.hpp"
#include "scene/tile_format.hpp"
#include "sim/picture.hpp"
#include "support/runs.hpp"

using namespace headoff;
using namespace headoff::test;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

using Kinds = std::vector<std::string>;

const char* const oneWall = "........./....#..../S...#...G/.........";
const char* const cup = "........./.#####.../.....#.../S....#..G/.....#.../.#####.../.........";
const std::string agile = R"(, "abilities": {"jump": 1, "crawl": 1, "squeeze": 1})";

std::string prober(Cell from, Cell to, const std::string& method = "blood2", const std::string& fields = "",
                   const std::string& settings = "") {
  return say(R"({"id": "a", "at": {}, "task": {"type": "probe", "to": {}, "method": "{}"{}}{}})",
             writeJson(from), writeJson(to), method, settings, fields);
}

Simulation probeOn(const std::string& rows, const std::string& agents, const std::string& more = "") {
  return play(sceneOf(rows, "[" + agents + "]", more));
}

// The kinds of the agent's events, without those that only say that it was stopped or has a plan.
Kinds decisionsOf(const Simulation& run, const std::string& id = "a") {
  Kinds kinds;
  for (const Event& event : eventsOf(run, id)) {
    if (event.type != "obstructed" && event.type != "plan") kinds.push_back(event.type);
  }
  return kinds;
}

Outcome outcomeOf(const Simulation& run) { return agentOf(run, "a").outcome; }
double walkedBy(const Simulation& run) { return report(run)["agents"]["a"]["distance"].number(); }

bool passes(const Simulation& run, Vec point) {
  for (const Waypoint& waypoint : run.stage().trackOf(agentOf(run, "a"))) {
    if (distance(waypoint.at, point) < 1e-4) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("blood2 goes round a short wall by the first probe that misses") {
  const Simulation run = probeOn(oneWall, prober({0, 2}, {8, 2}, "blood2", R"(, "speed": 1)"));
  CHECK(decisionsOf(run) == Kinds{"go-around", "arrived"});
  CHECK(eventsOf(run, "a", "obstructed").size() == 1);
  CHECK_THAT(eventsOf(run, "a", "go-around")[0].why, ContainsSubstring("1.2 to the right"));
  CHECK(passes(run, {3.15, 2}));
  CHECK(passes(run, {3.15, 3.2}));
  CHECK(passes(run, {4.15, 3.2}));
  CHECK_THAT(walkedBy(run), WithinAbs(9.3827, 1e-4));
  CHECK(agentOf(run, "a").searches == 0);
  const Value score = scores(run.stage()).items().at(0);
  CHECK_THAT(score["best"].number(), WithinAbs(1 + 2 * std::hypot(3.5, 0.5), 1e-9));
  CHECK(score["verdict"].text() == "16% longer than the shortest way.");
}

TEST_CASE("an arrival is timed exactly, between ticks") {
  const Simulation run = probeOn("S..G", prober({0, 0}, {3, 0}, "blood2", R"(, "speed": 7)"));
  CHECK_THAT(agentOf(run, "a").outcomeTime, WithinAbs(3.0 / 7, 1e-9));
}

TEST_CASE("a cup traps blood2, which says so and stops") {
  const Simulation run = probeOn(cup, prober({0, 3}, {8, 3}, "blood2", R"(, "speed": 1)"));
  CHECK(outcomeOf(run) == Outcome::stuck);
  CHECK(run.finished());
  CHECK(agentOf(run, "a").outcomeTime < 60);
  CHECK_THAT(eventsOf(run, "a", "stuck").at(0).why, ContainsSubstring("Stuck at"));
  CHECK_THAT(scores(run.stage()).items().at(0)["best"].number(),
             WithinAbs(std::hypot(0.5, 2.5) + 5 + std::hypot(2.5, 2.5), 1e-9));
}

TEST_CASE("the other methods get out of the cup") {
  const Simulation bug = probeOn(cup, prober({0, 3}, {8, 3}, "bug2"));
  CHECK(outcomeOf(bug) == Outcome::arrived);
  CHECK(agentOf(bug, "a").searches == 0);
  const Simulation hybrid = probeOn(cup, prober({0, 3}, {8, 3}, "hybrid"));
  CHECK_THAT(walkedBy(hybrid), WithinAbs(12.8284, 1e-4));
  CHECK(agentOf(hybrid, "a").searches == 1);
  const Simulation rescued = probeOn(cup, prober({0, 3}, {8, 3}, "blood2", "", R"(, "planWhenStuck": true)"));
  CHECK(outcomeOf(rescued) == Outcome::arrived);
  CHECK(agentOf(rescued, "a").searches == 1);
}

TEST_CASE("walls that touch at a corner are one wall") {
  const std::string method = GENERATE("bug2", "hybrid");
  CHECK(outcomeOf(probeOn("S.#./.#../#..G", prober({0, 0}, {3, 2}, method))) == Outcome::noPath);
  CHECK(outcomeOf(probeOn("S#/#G", prober({0, 0}, {1, 1}, method))) == Outcome::noPath);
  CHECK(outcomeOf(probeOn("S../..#", prober({0, 0}, {2, 1}, method))) == Outcome::noPath);
}

TEST_CASE("a low wall and a beam take one jump, then one crawl") {
  const std::string method = GENERATE("blood2", "bug2", "hybrid");
  const std::string speed = GENERATE("0.3", "4", "100");
  const Simulation run =
      probeOn("..._...=...", prober({0, 0}, {10, 0}, method, agile + R"(, "speed": )" + speed));
  CHECK(decisionsOf(run) == Kinds{"jump", "crawl", "arrived"});
  CHECK_THAT(eventsOf(run, "a", "jump").at(0).why, ContainsSubstring("Top rows clear, bottom blocked: jump"));
  CHECK_THAT(walkedBy(run), WithinAbs(10, 1e-6));
  CHECK_FALSE(agentOf(run, "a").pose.crouched);
}

TEST_CASE("without the ability a body goes round, or is stuck") {
  const std::string tile = GENERATE("_", "=", ":", "o");
  CHECK(outcomeOf(probeOn("..." + tile + "...", prober({0, 0}, {6, 0}))) == Outcome::stuck);
  CHECK(outcomeOf(probeOn("..." + tile + "...", prober({0, 0}, {6, 0}, "bug2"))) == Outcome::noPath);
  const Kinds round = decisionsOf(probeOn("..." + tile + ".../.......", prober({0, 0}, {6, 0})));
  CHECK(round == (tile == "o" ? Kinds{"ledge", "go-around", "arrived"} : Kinds{"go-around", "arrived"}));
}

TEST_CASE("probes go by geometry, whatever a tile is called") {
  Value scene = sceneOf("..x..._..", "[" + prober({0, 0}, {8, 0}, "blood2", agile) + "]");
  Value map = scene["map"];
  map.set("legend", parseJson(R"({"x": {"top": 0.7}, "_": {"bottom": 1.2, "top": 1.5}})"));
  CHECK(decisionsOf(play(scene.set("map", map))) == Kinds{"jump", "crawl", "arrived"});
}

TEST_CASE("the body's own measures decide what it gets past") {
  const auto outcomeWith = [](const char* rows, const std::string& body) {
    return outcomeOf(probeOn(rows, prober({0, 0}, {4, 0}, "blood2", agile + R"(, "body": )" + body)));
  };
  CHECK(outcomeWith(".._..", R"({"jump": 0.9})") == Outcome::stuck);
  CHECK(outcomeWith("..=..", R"({"crouched": 1})") == Outcome::stuck);
  CHECK(outcomeWith("..:..", R"({"width": 0.9})") == Outcome::stuck);
  CHECK(outcomeWith(".....", R"({"width": 1})") == Outcome::arrived);
  CHECK(decisionsOf(probeOn("..=..", prober({0, 0}, {4, 0}, "blood2", R"(, "body": {"height": 0.9})"))) ==
        Kinds{"arrived"});
}

TEST_CASE("a slit is found from an angle, and a pit is flown over") {
  const std::string method = GENERATE("blood2", "bug2", "hybrid");
  const Simulation run =
      probeOn("...#.../...#.../...:.../...#.../...#...", prober({0, 0}, {6, 3}, method, agile));
  CHECK(outcomeOf(run) == Outcome::arrived);
  CHECK(eventsOf(run, "a", "squeeze").size() == 1);
  CHECK(outcomeOf(probeOn("..ooo..", prober({0, 0}, {6, 0}, method, R"(, "abilities": {"fly": 1})"))) ==
        Outcome::arrived);
}

TEST_CASE("a drop of 1 is taken, and a deeper one is a ledge") {
  const auto runFrom = [](double floor) {
    Value scene = sceneOf("hhh...", "[" + prober({0, 0}, {5, 0}) + "]");
    Value map = scene["map"];
    map.set("legend", Value::record({{"h", Value::record({{"floor", floor}})}}));
    return play(scene.set("map", map));
  };
  CHECK(decisionsOf(runFrom(1)) == Kinds{"arrived"});
  const Simulation run = runFrom(1.5);
  CHECK(outcomeOf(run) == Outcome::stuck);
  CHECK_THAT(eventsOf(run, "a", "ledge").at(0).why, ContainsSubstring("a drop of 1.5"));
}

TEST_CASE("boxes are probed like tiles, and planners take them for the like tiles") {
  const std::string boxes = R"("boxes": [{"at": [2, 0], "top": 0.8}, {"at": [5, 0], "bottom": 1, "top": 1.4},
                                         {"at": [8, 0], "gap": 0.4}])";
  CHECK(decisionsOf(probeOn("...........", prober({0, 0}, {10, 0}, "blood2", agile), boxes)) ==
        Kinds{"jump", "crawl", "squeeze", "arrived"});
  const std::string walker = R"({"id": "a", "at": [0, 0], "task": {"type": "go", "to": [10, 0]})";
  CHECK(decisionsOf(probeOn("...........", walker + agile + "}", boxes)) ==
        Kinds{"jump", "crawl", "squeeze", "arrived"});
  CHECK(outcomeOf(probeOn("...........", walker + "}", boxes)) == Outcome::noPath);
  CHECK(decisionsOf(probeOn("....", prober({0, 0}, {3, 0}), R"("boxes": [{"at": [2, 0], "pit": true}])"))
            .at(0) == "ledge");
}

TEST_CASE("the hybrid keeps its plan and probes round a box that is put on it") {
  const Simulation run =
      probeOn("........./........./.........", prober({0, 1}, {8, 1}, "hybrid"),
              R"("inputs": [{"tick": 5, "type": "put", "key": "boxes", "value": [{"at": [4, 1]}]}])");
  CHECK(decisionsOf(run) == Kinds{"go-around", "arrived"});
  CHECK(agentOf(run, "a").searches == 1);
}

TEST_CASE("bug2 carries on when the wall that it follows is erased") {
  const Simulation run =
      probeOn("......../....#.../....#.../....#.../........", prober({0, 2}, {7, 2}, "bug2"),
              R"("inputs": [{"tick": 62, "type": "paint", "tile": ".", "cells": [[4, 1], [4, 2], [4, 3]]}])");
  CHECK(outcomeOf(run) == Outcome::arrived);
}

TEST_CASE("two bodies that meet head on get past each other") {
  const std::string method = GENERATE("blood2", "bug2", "hybrid");
  const Simulation run = probeOn(
      "......./......./.......",
      prober({0, 1}, {6, 1}, method) +
          say(R"(, {"id": "b", "at": [6, 1], "task": {"type": "probe", "to": [0, 1], "method": "{}"}})",
              method));
  CHECK(outcomeOf(run) == Outcome::arrived);
  CHECK(agentOf(run, "b").outcome == Outcome::arrived);
  CHECK_THAT(eventsOf(run, "a", "obstructed").at(0).why, ContainsSubstring("\"b\""));
}

TEST_CASE("a probing pursuer catches its target, or misses one that has gone") {
  const std::string method = GENERATE("blood2", "bug2", "hybrid");
  const auto chase = [&](double speed) {
    return probeOn(
        "........./...#...../.........",
        say(R"({"id": "a", "at": [0, 1], "speed": {}, "task": {"type": "probe", "target": "t", "method": "{}"}},
                          {"id": "t", "at": [5, 1], "speed": 1, "task": {"type": "route", "through": [[8, 1]], "then": "vanish"}})",
            speed, method));
  };
  CHECK(outcomeOf(chase(5)) == Outcome::caught);
  CHECK(outcomeOf(chase(1)) == Outcome::missed);
}

TEST_CASE("what is drawn on top of a body moves it, and says so") {
  const auto paintOver = [](const std::string& tile, const std::string& fields, int tick, int x) {
    return probeOn(
        "......../........", prober({0, 0}, {7, 0}, "blood2", fields),
        say(R"("inputs": [{"tick": {}, "type": "paint", "tile": "{}", "cells": [[{}, 0]]}])", tick, tile, x));
  };
  const auto resultOf = [](const Simulation& run) { return eventsOf(run, "a", "displaced").at(0).why; };
  const Simulation walled = paintOver("#", "", 45, 3);
  CHECK_THAT(resultOf(walled), ContainsSubstring("pushed"));
  CHECK(outcomeOf(walled) == Outcome::arrived);
  CHECK_THAT(resultOf(paintOver("o", "", 45, 3)), ContainsSubstring("pushed"));
  CHECK_THAT(resultOf(paintOver("_", agile, 45, 3)), ContainsSubstring("lifted 0.95"));
  CHECK_THAT(resultOf(paintOver("=", agile, 45, 3)), ContainsSubstring("ducks"));
  const Simulation resting = paintOver("#", "", 200, 7);
  CHECK_THAT(resultOf(resting), ContainsSubstring("pushed"));
  CHECK(distance(resting.stage().positionOf(agentOf(resting, "a")), {7, 0}) >= 0.8);

  const Simulation buried =
      probeOn("...", prober({0, 0}, {2, 0}),
              R"("inputs": [{"tick": 5, "type": "paint", "tile": "#", "cells": [[0, 0], [1, 0], [2, 0]]}])");
  CHECK_THAT(eventsOf(buried, "a", "stuck").at(0).why, ContainsSubstring("Buried"));
}

TEST_CASE("under threat a body crouches behind low cover, and stands up beyond it") {
  const std::string rows = "........./........./...___.../.........";
  const std::string sentry = R"(, {"id": "s", "at": [4, 0]})";
  const std::string wary = prober({0, 3}, {8, 3}, "blood2", "", R"(, "threat": "s")") + sentry;
  CHECK(agentOf(play(sceneOf(rows, "[" + wary + "]"), 1), "a").pose.crouched);
  const Simulation run = probeOn(rows, wary);
  CHECK(decisionsOf(run) == Kinds{"cover", "arrived"});
  CHECK_FALSE(agentOf(run, "a").pose.crouched);
  CHECK(decisionsOf(probeOn(rows, prober({0, 3}, {8, 3}) + sentry)) == Kinds{"arrived"});
}

TEST_CASE("bad probes, bodies and boxes are refused by name") {
  const auto fieldAtFault = [](const std::string& agent, const std::string& more) {
    return refusalOf(sceneOf("...", "[" + agent + "]", more)).field();
  };
  CHECK(fieldAtFault(R"({"id": "a", "at": [0, 0], "task": {"type": "probe"}})", "") == "agents[0].task.to");
  CHECK(fieldAtFault(R"({"id": "a", "at": [0, 0], "body": {"crouched": 2}})", "") ==
        "agents[0].body.crouched");
  CHECK(fieldAtFault("", R"("boxes": [{"at": [1, 0], "bottom": 3}])") == "boxes[0].top");
  CHECK(fieldAtFault("", R"("boxes": [{"at": [1, 0], "size": [2]}])") == "boxes[0].size");
  CHECK(fieldAtFault("", R"("boxes": [{"at": [1, 0], "gap": 1}])") == "boxes[0].gap");
}

TEST_CASE("abilities enter the costs of searches, chases and components alike") {
  const Simulation run = probeOn("S._.G/..#..", "");
  PathFinder& finder = run.stage().referenceFinder();
  const auto levels = [](const char* json) { return readModeLevels(parseJson(json)); };
  const auto costWith = [&](const char* json) {
    return finder.find({0, 0}, {4, 0}, {.abilities = levels(json)}).cost;
  };
  CHECK_THAT(costWith(R"({"jump": 0.5})"), WithinAbs(5.5, 1e-6));
  CHECK_THAT(costWith(R"({"jump": 3})"), WithinAbs(4, 1e-6));
  CHECK(costWith(R"({"crawl": 3})") == infinity);
  CHECK(finder.connected({0, 0}, {4, 0}, levels(R"({"jump": 0})")));
  CHECK_FALSE(finder.connected({0, 0}, {4, 0}, levels(R"({"fly": 9})")));

  const std::string method = GENERATE("sight", "earliest");
  const auto chaseWith = [&](const char* abilities) {
    return probeOn("S._.T",
                   say(R"({"id": "t", "at": [4, 0]}, {"id": "a", "at": [0, 0], "speed": 1, "abilities": {},
                                    "task": {"type": "chase", "target": "t", "method": "{}"}})",
                       abilities, method));
  };
  CHECK_THAT(agentOf(chaseWith(R"({"jump": 1})"), "a").outcomeTime, WithinAbs(4.5, 1e-6));
  CHECK_THAT(agentOf(chaseWith(R"({"jump": 2})"), "a").outcomeTime, WithinAbs(3.5, 1e-6));
  CHECK(outcomeOf(chaseWith(R"({"crawl": 2})")) != Outcome::caught);
}

TEST_CASE("a grid walker is shown jumping, crawling and squeezing") {
  const Value scene = sceneOf(".._..=..:..", R"([{"id": "a", "at": [0, 0], "speed": 1,
      "abilities": {"jump": 2, "crawl": 2, "squeeze": 2}, "task": {"type": "go", "to": [10, 0]}}])");
  const auto poseAt = [&](double time) { return agentOf(play(scene, time), "a").pose; };
  CHECK(poseAt(2).lift > 0.95);
  CHECK(poseAt(3.5).lift == 0);
  CHECK(poseAt(5).crouched);
  CHECK(poseAt(8).width <= 0.4);
  CHECK((poseAt(10).width == Pose{}.width && !poseAt(10).crouched));
}

TEST_CASE("the scout, the tank and the drone take three routes") {
  const Simulation run = play(exampleScene("three-routes"));
  CHECK(decisionsOf(run, "scout") == Kinds{"jump", "squeeze", "crawl", "arrived"});
  CHECK(decisionsOf(run, "drone") == Kinds{"fly", "arrived"});
  CHECK(decisionsOf(run, "tank") == Kinds{"arrived"});
}

TEST_CASE("among moving crates A* throws plans away, and the prober makes none") {
  const Simulation run = play(exampleScene("moving-crates"));
  CHECK(agentOf(run, "planner").outcome == Outcome::arrived);
  CHECK(eventsOf(run, "planner", "plan").size() > 10);
  CHECK(agentOf(run, "prober").outcome == Outcome::arrived);
  CHECK(agentOf(run, "prober").searches == 0);
}

TEST_CASE("the obstacle course calls for every way past") {
  const Kinds kinds = decisionsOf(play(exampleScene("obstacle-course")), "runner");
  for (const char* kind : {"jump", "crawl", "squeeze", "go-around", "ledge", "arrived"}) {
    CHECK(std::find(kinds.begin(), kinds.end(), kind) != kinds.end());
  }
}

TEST_CASE("a small budget bounds each frame of the hybrid, and changes nothing") {
  constexpr Budget frameBudget = 50;
  constexpr int ticks = 10;
  const Value scene =
      parseJson(R"({"format": 1, "map": {"generator": {"kind": "maze", "width": 81, "height": 81}},
      "agents": [)" +
                prober({1, 1}, {79, 79}, "hybrid") + "]}");
  Simulation whole(readScene(scene));
  Budget unlimited = unlimitedBudget;
  whole.advanceTo(ticks, unlimited);
  REQUIRE(agentOf(whole, "a").expanded > 10 * frameBudget);

  Simulation sliced(readScene(scene));
  Budget mostSpent = 0;
  for (bool isDone = false; !isDone;) {
    Budget budget = frameBudget;
    isDone = sliced.advanceTo(ticks, budget);
    mostSpent = std::max(mostSpent, frameBudget - budget);
    drawStage(sliced.stage());
  }
  CHECK(mostSpent < 2 * frameBudget);
  CHECK(runHash(sliced.stage()) == runHash(whole.stage()));
}
