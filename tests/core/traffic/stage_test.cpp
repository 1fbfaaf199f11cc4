// How the traffic tasks sit on the stage: budgets, traits and tracing.
#include "sim/stage.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "sim/search_trace.hpp"
#include "support/runs.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

// 40 by 40, with a wall down the middle that has one gap, at (20, 39).
std::string dividedHall() {
  std::string rows;
  for (int y = 0; y < 39; ++y) rows += std::string(20, '.') + "#" + std::string(19, '.') + "/";
  return rows + std::string(40, '.');
}

std::string hallWalker(const std::string& task) {
  return R"([{"id": "a", "at": [0, 0], "task": {"to": [39, 0], )" + task + "}}]";
}

// The most that one call spends while the opening thoughts are played in instalments, and the number of
// calls.
std::pair<Budget, int> instalmentsOf(const Value& scene, Budget instalment) {
  const Simulation whole = play(scene, 0);
  Simulation sliced(whole.scene());
  Budget most = 0;
  int calls = 0;
  for (bool settled = false; !settled; ++calls) {
    Budget budget = instalment;
    settled = sliced.advanceTo(0, budget);
    most = std::max(most, instalment - budget);
  }
  CHECK(report(sliced) == report(whole));
  return {most, calls};
}

Value mindScene(const std::string& action, const std::string& other) {
  const std::string guard =
      R"({"id": "guard", "at": [3, 1], "speed": 1, "task": {"type": "mind", "mind": "it", "target": "thief"}})";
  return sceneOf("......./......./.......", "[" + guard + ", " + other + "]",
                 R"("minds": {"it": {"type": "behaviour-tree", "root": )" + action + "}}");
}

std::size_t guardsCollisions(const Simulation& run) {
  return eventsOf(run, "guard", "collision").size() + eventsOf(run, "thief", "collision").size();
}

Value traceOf(const LatestSearch& search) {
  SearchTrace trace(1000);
  trace.begin(search);
  trace.advance(unlimitedBudget);
  return trace.outcome();
}

}  // namespace

TEST_CASE("A closed timed door keeps the budget") {
  const std::string door = R"("doors": [{"at": [20, 39], "timetable": {"closed": 1, "open": 100}}])";
  const std::string walker = hallWalker(R"("type": "go", "algorithm": "dijkstra")");
  const auto [most, calls] = instalmentsOf(sceneOf(dividedHall(), walker, door), 50);
  CHECK(most < 70);
  CHECK(calls > 20);
}

TEST_CASE("The search that only scores a plan keeps the budget") {
  // Greedy search is quick and inexact, so SIPP must find the best arrival.
  const std::string walker = hallWalker(R"("type": "go", "algorithm": "greedy")");
  const std::string door = R"("doors": [{"at": [0, 39], "timetable": {}}])";
  const int unscored = instalmentsOf(sceneOf(dividedHall(), walker), 50).second;
  const auto [most, calls] = instalmentsOf(sceneOf(dividedHall(), walker, door), 50);
  CHECK(most < 70);
  CHECK(calls > unscored + 50);
}

TEST_CASE("A flow field keeps the budget") {
  const auto [most, calls] = instalmentsOf(sceneOf(dividedHall(), hallWalker(R"("type": "field")")), 50);
  CHECK(most < 70);
  CHECK(calls > 20);
}

TEST_CASE("The one whom an idle mind watches walks round it") {
  const std::string thief =
      R"({"id": "thief", "at": [0, 1], "speed": 1, "task": {"type": "go", "to": [6, 1]}})";
  const Simulation run = play(mindScene(R"({"do": "idle"})", thief), 12);
  REQUIRE(agentOf(run, "thief").outcome == Outcome::arrived);
  for (const Waypoint& waypoint : run.stage().trackOf(agentOf(run, "thief"))) CHECK(waypoint.at != Vec{3, 1});
  CHECK(guardsCollisions(run) == 0);
}

TEST_CASE("Walking through an idle mind is a collision, also for the one whom it watches") {
  const std::string thief =
      R"({"id": "thief", "at": [0, 1], "task": {"type": "route", "through": [[6, 1]]}})";
  CHECK(guardsCollisions(play(mindScene(R"({"do": "idle"})", thief), 12)) == 1);
}

TEST_CASE("A mind that steers is a free body, and has no grid collisions") {
  const std::string thief = R"({"id": "thief", "at": [5, 1], "task": {"type": "idle"}})";
  const std::string walk = R"({"do": "go", "to": [6, 1], "traffic": "ignore")";
  CHECK(guardsCollisions(play(mindScene(walk + "}", thief), 2)) == 1);
  CHECK(guardsCollisions(
            play(mindScene(walk + R"(, "steering": "arrive", "avoidance": "none"})", thief), 2)) == 0);
}

TEST_CASE("SIPP can be run again for the stepper, long after the traffic has gone") {
  const Simulation run = play(sceneOf("##.######/.........", R"([
      {"id": "a", "at": [0, 1], "speed": 1, "task": {"type": "go", "to": [8, 1]}},
      {"id": "cart", "at": [7, 1], "speed": 1, "task": {"type": "route", "through": [[0, 1]], "then": "vanish"}}])"));
  const Behaviour& behaviour = *agentOf(run, "a").behaviour;
  CHECK(behaviour.latestSearch(run.stage()) == behaviour.latestSearch(run.stage()));
  const Value outcome = traceOf(behaviour.latestSearch(run.stage()));
  CHECK(outcome["algorithm"].text() == "sipp");
  CHECK(outcome["cost"].number() == 13);
  CHECK(outcome["waypoints"].items().size() == 11);
}

TEST_CASE("The stepper's plain search sees timed doors open, as the walker's did") {
  const std::string walker =
      R"([{"id": "a", "at": [0, 0], "speed": 1, "task": {"type": "go", "to": [6, 0]}}])";
  const Simulation run = play(
      sceneOf(".......", walker, R"("doors": [{"at": [4, 0], "timetable": {"closed": 1, "open": 9}}])"), 0);
  CHECK(traceOf(agentOf(run, "a").behaviour->latestSearch(run.stage()))["cost"].number() == 6);
}
