#include <catch2/generators/catch_generators.hpp>

#include "crowd/bodies.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

std::string crowdOf(int count, Cell corner, Cell to) {
  return say(R"("crowds": [{"area": [[0, 0], [{}, {}]], "to": [{}, {}], "count": {}, "reach": 0.5}])",
             corner.x, corner.y, to.x, to.y, count);
}

Value withMapKey(Value scene, const char* key, const Value& value) {
  return scene.set("map", Value(scene["map"]).set(key, value));
}

double gapOfAllToWalls(const Stage& stage) {
  std::vector<Vec> places = membersOf(stage);
  for (const Agent& agent : stage.agents()) places.push_back(stage.positionOf(agent));
  double gap = infinity;
  for (const Vec at : places) gap = std::min(gap, gapToWalls(stage.grid(), at));
  return gap;
}

}  // namespace

TEST_CASE("Bodies and crowds wait for a timed door, however long it is shut") {
  const int closed = GENERATE(2, 20);
  const std::string door =
      say(R"("doors": [{"at": [2, 0], "timetable": {"closed": {}, "open": 10}}])", closed);
  const Simulation run = play(sceneOf(".....", listOf({body("a", {0, 0}, {4, 0})}), door));
  checkAllArrive(run);
  CHECK(agentOf(run, "a").outcomeTime > closed);
  CHECK(agentOf(run, "a").outcomeTime < closed + 1.5);
  CHECK(eventsOf(run, "a", "wait").size() == 1);

  const Simulation crowd = play(sceneOf(".....", "[]", door + ", " + crowdOf(2, {1, 0}, {4, 0})));
  CHECK(progressOf(crowd)["arrived"].integer() == 2);
  CHECK(progressOf(crowd)["time"].number() > closed);
}

TEST_CASE("A door never closes on a crowd, and a stream does not hold it open") {
  const std::string door = R"("doors": [{"at": [5, 2], "timetable": {"closed": 1, "open": 1.5}}], )";
  double gap = infinity;
  int closings = 0;
  bool wasShut = true;
  const Value scene = sceneOf(".....#..../.....#..../........../.....#..../.....#....", "[]",
                              door + crowdOf(15, {4, 4}, {9, 2}));
  const Simulation run = watch(scene, 1200, [&](const Stage& stage) {
    gap = std::min(gap, gapOfAllToWalls(stage));
    const bool isShut = stage.grid().tile({5, 2}).wall;
    if (!std::exchange(wasShut, isShut) && isShut && membersOf(stage).size() > 5) ++closings;
  });
  CHECK(progressOf(run)["arrived"].integer() == 15);
  CHECK(gap > 0.4 - 1e-6);
  CHECK(closings > 0);
}

TEST_CASE("A blocked body gives up, also while a door ticks") {
  const std::string agents = listOf({R"({"id": "b", "at": [2, 0]})", body("a", {0, 0}, {4, 0})});
  const Simulation plain = play(sceneOf(".....#.", agents));
  const Simulation ticking =
      play(sceneOf(".....#.", agents, R"("doors": [{"at": [6, 0], "timetable": {}}])"));
  CHECK(agentOf(ticking, "a").outcome == Outcome::stuck);
  CHECK(agentOf(ticking, "a").outcomeTime == agentOf(plain, "a").outcomeTime);
  CHECK(eventsOf(ticking, "a", "plan").size() == 1);
}

TEST_CASE("Bodies and crowds go on when a clicked door opens") {
  const std::string door = R"("doors": [{"at": [2, 0]}],
      "inputs": [{"tick": 60, "type": "signal", "key": "doors", "value": {"at": [2, 0]}}])";
  const Value alone = sceneOf(".....", listOf({body("a", {0, 0}, {4, 0})}), door);
  CHECK(agentOf(play(alone, 0.5), "a").why == "No path: a closed door shuts the way.");
  checkAllArrive(play(alone));
  CHECK(progressOf(play(sceneOf(".....", "[]", door + ", " + crowdOf(2, {1, 0}, {4, 0}))))["arrived"]
            .integer() == 2);
}

TEST_CASE("Bodies and crowds walk out of a wall that is drawn on them") {
  const std::string paint = R"("inputs": [{"tick": 3, "type": "paint", "tile": "#",
      "cells": [[0, 0], [1, 0], [2, 0], [0, 1], [1, 1], [2, 1]]}])";
  const Simulation run =
      play(sceneOf(room(8, 4), listOf({body("a", {0, 0}, {7, 0}), body("resting", {2, 1}, {2, 1})}), paint));
  checkAllArrive(run);
  CHECK(topSpeedIn(run, "a") < 4.001);
  CHECK(gapOfAllToWalls(run.stage()) > 0.4 - 1e-6);
  const Simulation crowd = play(sceneOf(room(8, 4), "[]", paint + ", " + crowdOf(6, {2, 1}, {7, 0})));
  CHECK(progressOf(crowd)["arrived"].integer() == 6);
}

TEST_CASE("A moving shape runs nobody over, and those in its way step aside") {
  const std::string shape =
      R"("shapes": [{"type": "circle", "at": [10, 2], "radius": 1, "through": [[1, 2]], "speed": 3}], )";
  double gap = infinity;
  bool hasPassed = false;
  const Value scene =
      sceneOf(room(13, 6), listOf({body("resting", {5, 2}, {5, 2}), body("a", {0, 5}, {12, 0})}),
              shape + crowdOf(8, {3, 4}, {12, 2}));
  const Simulation run = watch(scene, 900, [&](const Stage& stage) {
    gap = std::min(gap, gapOfAllToWalls(stage));
    hasPassed = hasPassed || stage.grid().tile({2, 2}).wall;
  });
  CHECK(agentOf(run, "a").outcome == Outcome::arrived);
  CHECK(progressOf(run)["arrived"].integer() == 8);
  CHECK(gap > 0.4 - 1e-5);
  CHECK(hasPassed);
}

TEST_CASE("Bodies and crowds wait for a shape or a box that shuts the way for a while") {
  const std::string obstacle = GENERATE(
      R"("shapes": [{"type": "circle", "at": [3, 0], "radius": 0.4, "through": [[3, 3]], "speed": 0.5}])",
      R"("boxes": [{"at": [3, 0], "through": [[3, 3]], "speed": 0.5}])");
  const std::string rows = "......./###.###/###.###/###.###";
  checkAllArrive(play(sceneOf(rows, listOf({body("a", {0, 0}, {6, 0})}), obstacle)));
  CHECK(progressOf(play(sceneOf(rows, "[]", obstacle + ", " + crowdOf(2, {1, 0}, {6, 0}))))["arrived"]
            .integer() == 2);
}

TEST_CASE("Ledges and one-way tiles never throw a body, which arrives wherever straight steps lead") {
  Random random(11);
  const Value legend = parseJson(R"({"h": {"floor": 0.8}})");
  const Value corners = GENERATE("never", "always");
  int arrivals = 0;
  for (int round = 0; round < 60; ++round) {
    std::string rows = room(9, 6);
    for (std::size_t i = 1; i + 1 < rows.size(); ++i) {
      if (rows[i] == '.' && random.chance(0.4)) rows[i] = "hhh##<>^v"[random.below(9)];
    }
    const auto sceneFor = [&](const std::string& agents, const std::string& more = "") {
      return withMapKey(withMapKey(sceneOf(rows, agents, more), "legend", legend), "corners", corners);
    };
    const Value walker = sceneFor(R"([{"id": "a", "at": [0, 0], "task": {"type": "go", "to": [8, 5]}}])");
    const Outcome expected = agentOf(play(withMapKey(walker, "moves", 4)), "a").outcome;
    const Simulation run = play(sceneFor(listOf({body("a", {0, 0}, {8, 5})})));
    CAPTURE(rows, corners.text(), agentOf(run, "a").why);
    CHECK(topSpeedIn(run, "a") < 4.001);
    CHECK(agentOf(run, "a").outcome == expected);
    CHECK(progressOf(play(sceneFor("[]", crowdOf(1, {0, 0}, {8, 5}))))["outcome"].text() == nameOf(expected));
    arrivals += expected == Outcome::arrived ? 1 : 0;
  }
  CHECK(arrivals > 15);
}

TEST_CASE("A partial path ends without a path, as near as the body can get") {
  const std::string steering = GENERATE("arrive", "seek", "arrive-each");
  const std::string settings = R"("partial": true, "steering": ")" + steering + '"';
  const Simulation run = play(sceneOf("...#.", listOf({body("a", {0, 0}, {4, 0}, settings)})));
  CHECK(agentOf(run, "a").outcome == Outcome::noPath);
  CHECK(distance(placeOf(run, "a"), {2, 0}) < 0.3);
}

TEST_CASE("A stranded crowd that gets a new goal goes on") {
  const std::string put = R"(, "inputs": [{"tick": 60, "type": "put", "key": "crowds",
      "value": [{"area": [[0, 0], [1, 0]], "to": [4, 0], "count": 2, "reach": 0.5}]}])";
  const Value scene = sceneOf(".....#.", "[]", crowdOf(2, {1, 0}, {6, 0}) + put);
  CHECK(progressOf(play(scene, 0.5))["outcome"].text() == "no-path");
  CHECK(progressOf(play(scene))["arrived"].integer() == 2);
}

TEST_CASE("A wide body passes one-way tiles wherever a walker of its size does") {
  Random random(5);
  int arrivals = 0;
  for (int round = 0; round < 40; ++round) {
    std::string rows = room(9, 6);
    for (char& tile : rows) {
      if (tile == '.' && random.chance(0.15)) tile = "<>^v"[random.below(4)];
    }
    const char* walker = R"([{"id": "a", "at": [0, 0], "task": {"type": "go", "to": [7, 4], "size": 2}}])";
    if (agentOf(play(withMapKey(sceneOf(rows, walker), "moves", 4)), "a").outcome != Outcome::arrived)
      continue;
    const std::string wide = body("a", {0, 0}, {8, 5}, R"("steering": "arrive", "radius": 0.8)");
    CAPTURE(rows);
    checkAllArrive(play(sceneOf(rows, listOf({wide}))));
    ++arrivals;
  }
  CHECK(arrivals > 10);
}

TEST_CASE("A seeker that has been at its goal still gives up when it is kept from it") {
  const std::string cart =
      R"({"id": "cart", "at": [0, 0], "speed": 1, "task": {"type": "route", "through": [[7, 0]]}})";
  const Simulation run =
      play(sceneOf(room(9, 1), listOf({cart, body("a", {4, 0}, {3, 0}, R"("steering": "seek")")})));
  CHECK(eventsOf(run, "a", "overshoot").size() == 1);
  CHECK(agentOf(run, "a").outcome == Outcome::stuck);
}

TEST_CASE("A body gives up on a goal that a box leaves free only for moments") {
  const std::string agents = listOf({R"({"id": "b", "at": [5, 2]})", body("a", {1, 1}, {7, 2})});
  const std::string box = R"("boxes": [{"at": [7, 2], "through": [[6, 2]], "speed": 1}])";
  const Simulation run = play(sceneOf(room(9, 6), agents, box), 40);
  CHECK(agentOf(run, "a").outcome == Outcome::noPath);
  CHECK(eventsOf(run, "a", "wait").size() == 1);
}
