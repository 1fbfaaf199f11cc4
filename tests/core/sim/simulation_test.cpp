#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "base/random.hpp"
#include "support/runs.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

auto near(double value) { return Catch::Matchers::WithinAbs(value, 1e-9); }

std::string walker(const std::string& task) {
  return R"([{"id": "a", "at": [0, 0], "speed": 1, "task": )" + task + "}]";
}

Vec positionOfA(const Simulation& simulation) {
  return simulation.stage().positionOf(agentOf(simulation, "a"));
}

Route randomWalk(Random& random) {
  std::vector<Waypoint> waypoints;
  double time = 0;
  while (time < 10) {
    const double x = 6 * random.fraction();
    const double y = 6 * random.fraction();
    waypoints.push_back({{x, y}, time});
    time += 0.2 + random.fraction();
  }
  return Route(waypoints);
}

}  // namespace

TEST_CASE("A route arrives at its exact time, with one track entry for each step") {
  const Simulation run = play(sceneOf(".3../....", R"([{"id": "a", "at": [0, 1], "speed": 0.7,
      "task": {"type": "route", "through": [[3, 1], [2, 0]]}}])"));
  const Value result = report(run);
  CHECK(result["agents"]["a"]["outcome"].text() == "arrived");
  CHECK_THAT(result["agents"]["a"]["time"].number(), near((3 + sqrt2) / 0.7));
  CHECK_THAT(result["agents"]["a"]["distance"].number(), near(3 + sqrt2));
  CHECK(result["time"] == result["agents"]["a"]["time"]);
  CHECK(result["agents"]["a"]["track"].items().size() == 5);
}

TEST_CASE("A route pauses and changes speed") {
  const Value scene = sceneOf(".....", walker(R"({"type": "route",
      "through": [{"at": [2, 0], "pause": 3}, {"at": [4, 0], "speed": 4}]})"));
  CHECK(positionOfA(play(scene, 4)) == Vec{2, 0});
  CHECK_THAT(agentOf(play(scene), "a").outcomeTime, near(5.5));
}

TEST_CASE("A loop goes round for ever, and a vanishing agent leaves") {
  const Simulation loop =
      play(sceneOf("....", walker(R"({"type": "route", "through": [[3, 0]], "then": "loop"})")), 64);
  CHECK(agentOf(loop, "a").running());
  CHECK_THAT(positionOfA(loop).x, near(2));
  CHECK_THAT(report(loop)["agents"]["a"]["distance"].number(), near(64));

  const Simulation gone =
      play(sceneOf("....", walker(R"({"type": "route", "through": [[3, 0]], "then": "vanish"})")));
  CHECK_FALSE(gone.stage().isPresent(agentOf(gone, "a")));
}

TEST_CASE("A route goes round a wall drawn on it, and does not go back to points that it has passed") {
  const std::string task = R"({"type": "route", "through": [[1, 0], [6, 0]]})";
  const Simulation run =
      play(sceneOf("......./.......", walker(task),
                   R"("inputs": [{"tick": 90, "type": "paint", "tile": "#", "cells": [[4, 0]]}])"));
  CHECK_THAT(agentOf(run, "a").outcomeTime, near(4 + 2 * sqrt2));
}

TEST_CASE("A loop that is rerouted in a later lap keeps its points in order") {
  const Simulation run =
      play(sceneOf("...../.....", walker(R"({"type": "route", "through": [[4, 0]], "then": "loop"})"),
                   R"("inputs": [{"tick": 1230, "type": "paint", "tile": "#", "cells": [[1, 0]]}])"),
           40);
  std::vector<double> ends;
  for (const Waypoint& waypoint : run.stage().trackOf(agentOf(run, "a"))) {
    if (waypoint.time > 20.5) CHECK(waypoint.at != Vec{1, 0});
    if (waypoint.at == Vec{0, 0} || waypoint.at == Vec{4, 0}) ends.push_back(waypoint.at.x);
  }
  REQUIRE(ends.size() > 8);
  for (std::size_t i = 1; i < ends.size(); ++i) CHECK(ends[i] != ends[i - 1]);
}

TEST_CASE("A cut route says so, and carries on once the wall is gone") {
  const std::string agents = walker(R"({"type": "route", "through": [[1, 0], [4, 0]]})");
  CHECK(agentOf(play(sceneOf("..#..", agents)), "a").outcome == Outcome::noPath);
  const Simulation opened = play(sceneOf(
      "..#..", agents, R"("inputs": [{"tick": 300, "type": "paint", "tile": ".", "cells": [[2, 0]]}])"));
  CHECK(agentOf(opened, "a").outcome == Outcome::arrived);
  CHECK_THAT(agentOf(opened, "a").outcomeTime, near(8));
}

TEST_CASE("A player walks while a direction is held, and slides along walls") {
  const Simulation run = play(sceneOf("...../#####", walker(R"({"type": "player"})"), R"("inputs": [
      {"tick": 60, "type": "steer", "agent": "a", "direction": [1, 1]},
      {"tick": 210, "type": "steer", "agent": "a", "direction": [0, 0]}])"),
                              10);
  CHECK(positionOfA(run) == Vec{3, 0});
}

TEST_CASE("A move by hand adds no distance, and the route continues from there") {
  const Simulation run =
      play(sceneOf("..........", walker(R"({"type": "route", "through": [[1, 0], [9, 0]]})"),
                   R"("inputs": [{"tick": 120, "type": "place", "agent": "a", "at": [7, 0]}])"));
  CHECK_THAT(report(run)["agents"]["a"]["distance"].number(), near(4));
  CHECK_THAT(agentOf(run, "a").outcomeTime, near(4));
}

TEST_CASE("The first catch agrees with dense sampling") {
  Random random(7);
  int catches = 0;
  for (int round = 0; round < 100; ++round) {
    const Route pursuer = randomWalk(random);
    const Route target = randomWalk(random);
    const auto gap = [&](double time) { return distance(pursuer.positionAt(time), target.positionAt(time)); };
    const std::optional<double> caught = firstCatch(pursuer, target, 0, 12);
    double closest = infinity;
    for (int sample = 0; sample < caught.value_or(12) * 200; ++sample)
      closest = std::min(closest, gap(sample / 200.0));
    CHECK(closest >= catchRadius);
    if (caught) CHECK(gap(*caught) <= catchRadius + 1e-9);
    catches += caught ? 1 : 0;
  }
  CHECK(catches > 20);
}
