#include "crowd/bodies.hpp"

using namespace headoff;
using namespace headoff::test;

TEST_CASE("Arrive comes to rest on a neighbouring cell and stays there, while seek wobbles") {
  std::vector<Vec> places;
  const auto note = [&](const Stage& stage) { places.push_back(stage.positionOf(stage.agents().front())); };
  const Simulation arrive = watch(sceneOf(room(5, 3), "[" + body("a", {1, 1}, {2, 1}) + "]"), 300, note);
  CHECK(agentOf(arrive, "a").outcome == Outcome::arrived);
  CHECK(distance(places.back(), {2, 1}) < 0.02);
  CHECK(std::count(places.begin(), places.end(), places.back()) > 100);
  CHECK(std::none_of(places.begin(), places.end(), [](Vec at) { return at.x > 2; }));

  places.clear();
  const Simulation seek =
      watch(sceneOf(room(5, 3), "[" + body("a", {1, 1}, {2, 1}, R"("steering": "seek")") + "]"), 900, note);
  CHECK(agentOf(seek, "a").running());
  CHECK(eventsOf(seek, "a", "overshoot").size() == 1);
  CHECK(std::any_of(places.end() - 100, places.end(), [](Vec at) { return at.x > 2.1; }));
  CHECK(std::any_of(places.end() - 100, places.end(), [](Vec at) { return at.x < 1.9; }));
}

TEST_CASE("Force and mass limit acceleration") {
  const auto speedAfterHalfASecond = [](const char* settings) {
    const Simulation run = play(sceneOf(room(20, 1), "[" + body("a", {0, 0}, {19, 0}, settings) + "]"), 0.5);
    return length(agentOf(run, "a").plan.velocityBefore(0.5));
  };
  CHECK(std::abs(speedAfterHalfASecond(R"("steering": "arrive", "mass": 10)") - 1) < 1e-9);
  CHECK(std::abs(speedAfterHalfASecond(R"("steering": "arrive", "mass": 10, "force": 40)") - 2) < 1e-9);
}

TEST_CASE("Opposed bodies swap ends of a room without touching, within twice the solo time") {
  for (const double speed : {1.0, 4.0, 8.0}) {
    const std::string a = body("a", {0, 1}, {6, 1}, R"("steering": "arrive")", speed);
    const std::string b = body("b", {6, 1}, {0, 1}, R"("steering": "arrive")", speed);
    const double solo = agentOf(play(sceneOf(room(7, 3), "[" + a + "]")), "a").outcomeTime;
    double closest = infinity;
    const Simulation both =
        watch(sceneOf(room(7, 3), "[" + a + "," + b + "]"), static_cast<int>(2 * solo * ticksPerSecond),
              [&](const Stage& stage) { closest = std::min(closest, closestPair(stage)); });
    CAPTURE(speed);
    CHECK(agentOf(both, "a").outcome == Outcome::arrived);
    CHECK(agentOf(both, "b").outcome == Outcome::arrived);
    CHECK(closest >= 0.8);
  }
}

TEST_CASE("A body gives way entirely to a mover that never yields") {
  const std::string mover =
      R"({"id": "m", "at": [8, 1], "speed": 2, "task": {"type": "route", "through": [[0, 1]], "then": "vanish"}})";
  double closest = infinity;
  const Simulation run = watch(sceneOf(room(9, 3), "[" + body("a", {0, 1}, {8, 1}) + "," + mover + "]"), 400,
                               [&](const Stage& stage) { closest = std::min(closest, closestPair(stage)); });
  CHECK(agentOf(run, "a").outcome == Outcome::arrived);
  CHECK(closest >= 0.8);
}

TEST_CASE("Repulsion keeps bodies further apart than no avoidance") {
  const auto closestWith = [](const std::string& avoidance) {
    const std::string settings = R"("steering": "arrive", "avoidance": ")" + avoidance + '"';
    double closest = infinity;
    watch(sceneOf(room(9, 5), "[" + body("a", {0, 2}, {8, 2}, settings, 2) + "," +
                                  body("b", {4, 0}, {4, 4}, settings, 1) + "]"),
          400, [&](const Stage& stage) { closest = std::min(closest, closestPair(stage)); });
    return closest;
  };
  CHECK(closestWith("none") < 0.2);
  CHECK(closestWith("repulsion") > 0.5);
}

TEST_CASE("Bodies that jam in a corridor say that they are stuck") {
  const Simulation run =
      play(sceneOf(room(9, 1), "[" + body("a", {0, 0}, {8, 0}) + "," + body("b", {8, 0}, {0, 0}) + "]"));
  CHECK(agentOf(run, "a").outcome == Outcome::stuck);
  CHECK(agentOf(run, "b").outcome == Outcome::stuck);
}

TEST_CASE("A steered body never overlaps a wall, and arrives wherever a path exists") {
  Random random(5);
  int arrivals = 0;
  for (int round = 0; round < 60; ++round) {
    std::string rows = room(12, 9);
    for (std::size_t i = 1; i + 1 < rows.size(); ++i) {
      if (rows[i] == '.' && random.chance(0.22)) rows[i] = '#';
    }
    const double speed = round % 3 == 0 ? 60 : 4;
    const Simulation run =
        play(sceneOf(rows, "[" + body("a", {0, 0}, {11, 8}, R"("steering": "arrive")", speed) + "]"));
    const Agent& agent = agentOf(run, "a");
    const bool connected = run.stage().referenceFinder().connected({0, 0}, {11, 8});
    double gap = infinity;
    for (const Waypoint& waypoint : run.stage().trackOf(agent))
      gap = std::min(gap, gapToWalls(run.stage().grid(), waypoint.at));
    CAPTURE(rows, speed, agent.why);
    CHECK(gap > 0.4 - 1e-6);
    CHECK(agent.outcome == (connected ? Outcome::arrived : Outcome::noPath));
    arrivals += connected ? 1 : 0;
  }
  CHECK(arrivals > 20);
}

TEST_CASE("A crowd flows through a doorway without entering a wall") {
  const std::string rows =
      ".......#....../.......#....../.......#....../............../............../.......#....../"
      ".......#......";
  double gap = infinity;
  const Simulation run =
      watch(sceneOf(rows, "[]", R"("crowds": [{"area": [[0, 0], [5, 6]], "to": [12, 0], "count": 40}])"), 900,
            [&](const Stage& stage) {
              for (const Vec at : membersOf(stage)) gap = std::min(gap, gapToWalls(stage.grid(), at));
            });
  CHECK(progressOf(run)["arrived"].integer() == 40);
  CHECK(run.finished());
  CHECK(gap > 0.4 - 1e-6);
}

TEST_CASE("A walled-in crowd says so, and moves on once there is a way") {
  const std::string crowd = R"("crowds": [{"area": [[0, 0], [1, 1]], "to": [7, 0], "count": 100}])";
  const Simulation shut = play(sceneOf("...#..../...#....", "[]", crowd));
  CHECK(shut.finished());
  CHECK(shut.stage().events().back().type == "no-path");
  CHECK(progressOf(shut)["walking"].integer() == 4);

  const Simulation opened = play(sceneOf(
      "...#..../...#....", "[]",
      crowd + R"(, "inputs": [{"tick": 60, "type": "paint", "tile": ".", "cells": [[3, 0], [3, 1]]}])"));
  CHECK(progressOf(opened)["arrived"].integer() == 4);
}

TEST_CASE("Crowds count towards the limit on agents") {
  const std::string crowd = R"({"area": [[0, 0], [1, 0]], "to": [1, 0], "count": 30000})";
  CHECK(refusalOf(sceneOf("..", "[]", "\"crowds\": [" + crowd + "," + crowd + "]")).code() == "limit");
}
