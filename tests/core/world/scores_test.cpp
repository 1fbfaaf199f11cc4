#include "scenes.hpp"

namespace headoff::test {

TEST_CASE("Plans that moving obstacles spoil count against the walker") {
  const Simulation run = play(exampleScene("moving-crates"));
  const Value score = scoreOf(run, "planner");
  CHECK(score["best"].number() == Approx(25));
  CHECK(score["value"].number() == Approx(2 * agentOf(run, "planner").outcomeTime));
  CHECK(score["value"].number() > 26);
  CHECK(score["verdict"].text().find("dearer than the way with nothing moving in it") != std::string::npos);
}

TEST_CASE("The score of one who has arrived stays as it is, whatever moves or is painted afterwards") {
  for (const std::string task : {R"("type": "go", "algorithm": "greedy")", R"("type": "field")",
                                 R"("type": "field", "method": "diffusion")", R"("type": "probe")"}) {
    CAPTURE(task);
    Simulation run(
        readScene(sceneOf(openFloor(7, 5), castOf({agentAt("a", {0, 0}, task + R"(, "to": [6, 0])")}), R"(
        "shapes": [{"type": "circle", "at": [3, 4], "radius": 0.4, "through": [[3, 0]], "speed": 1}],
        "inputs": [{"tick": 300, "type": "paint", "tile": "#", "cells": [[1, 0], [1, 1]]}])")));
    advance(run, 150);
    const Value onArrival = scoreOf(run, "a");
    CHECK(onArrival["best"].number() == Approx(6));
    for (const int tick : {240, 330}) {
      advance(run, tick);
      CHECK(scoreOf(run, "a") == onArrival);
    }
  }
}

}  // namespace headoff::test
