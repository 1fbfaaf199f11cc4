#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "sim/picture.hpp"
#include "support/runs.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

// A wall is painted in the tenth tick, so that all searches are made again.
Value mazeWith(const std::string& members) {
  return parseJson(R"({"format": 1, "map": {"generator": {"kind": "maze", "width": 81, "height": 81}},
      "inputs": [{"tick": 10, "type": "paint", "tile": "#", "cells": [[79, 1]]}], )" +
                   members + "}");
}

}  // namespace

TEST_CASE("A small budget bounds each frame of crowds and steered bodies, and changes nothing") {
  constexpr Budget frameBudget = 50;
  constexpr int ticks = 20;
  const std::string members =
      GENERATE(R"("crowds": [{"area": [[0, 0], [9, 9]], "to": [79, 79], "count": 10}])",
               R"("agents": [{"id": "a", "at": [1, 1],
                     "task": {"type": "go", "to": [79, 79], "steering": "arrive", "algorithm": "dijkstra"}}])");
  Simulation whole(readScene(mazeWith(members)));
  Budget unlimited = unlimitedBudget;
  whole.advanceTo(ticks, unlimited);
  const Budget allWork = unlimitedBudget - unlimited;
  REQUIRE(allWork > 40 * frameBudget);

  Simulation sliced(readScene(mazeWith(members)));
  Budget mostSpent = 0;
  for (bool isDone = false; !isDone;) {
    Budget budget = frameBudget;
    isDone = sliced.advanceTo(ticks, budget);
    mostSpent = std::max(mostSpent, frameBudget - budget);
    drawStage(sliced.stage());
  }
  CHECK(mostSpent < 3 * frameBudget);
  CHECK(runHash(sliced.stage()) == runHash(whole.stage()));
  CHECK(scores(sliced.stage()) == scores(whole.stage()));
}

TEST_CASE("A steered body's best possible is of the map on which it ended") {
  const std::string body =
      R"([{"id": "a", "at": [0, 0], "speed": 2, "task": {"type": "go", "to": [8, 0], "steering": "arrive"}}])";
  const auto bestWithWallAt = [&](int tick) {
    const std::string paint = R"("inputs": [{"type": "paint", "tile": "#", "cells": [[4, 0]], "tick": )";
    const Simulation run = play(sceneOf("........./.........", body, paint + std::to_string(tick) + "}]"));
    return scores(run.stage()).items().at(0)["best"].number();
  };
  CHECK(bestWithWallAt(5) > 4);
  CHECK(bestWithWallAt(900) == 4);
}

TEST_CASE("A dragged body is judged from where it was put down, and says so") {
  const std::string body =
      R"([{"id": "a", "at": [0, 0], "speed": 2, "task": {"type": "go", "to": [8, 0], "steering": "arrive"}}])";
  const std::string drag = R"("inputs": [{"tick": 60, "type": "place", "agent": "a", "at": [6, 0]}])";
  const Value score = scores(play(sceneOf(".........", body, drag)).stage()).items().at(0);
  CHECK(score["best"].number() == 2);
  CHECK(score["verdict"].text().ends_with("since it set out from (6, 0), at 1 s, is judged."));
}

TEST_CASE("Crowds keep up with a spinning shape at a bounded cost a tick, and report their fields") {
  constexpr int side = 128;
  constexpr int crowds = 8;
  constexpr int ticks = 120;
  Value scene = parseJson(R"({"format": 1,
      "shapes": [{"type": "rectangle", "at": [64, 64], "width": 30, "height": 2, "spin": 90}]})");
  const std::vector<Value> rows(side, std::string(side, '.'));
  const std::vector<Value> list(crowds,
                                parseJson(R"({"area": [[0, 0], [9, 9]], "to": [120, 120], "count": 2})"));
  scene.set("map", Value::record({{"rows", Value::list(rows)}})).set("crowds", Value::list(list));
  Simulation run(readScene(scene));
  Budget budget = unlimitedBudget;
  run.advanceTo(0, budget);
  CHECK(run.stage().workingBytes() > std::uint64_t{side} * side * crowds * sizeof(double));
  budget = unlimitedBudget;
  run.advanceTo(ticks, budget);
  CHECK((unlimitedBudget - budget) / ticks < 2500);
}
