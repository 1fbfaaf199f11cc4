#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "minded.hpp"

namespace headoff::test {
namespace {

std::string openField(int side) {
  std::string rows(side, '.');
  for (int row = 1; row < side; ++row) rows += "/" + std::string(side, '.');
  return rows;
}

// Plays on a budget of 50 nodes a frame, and checks that no frame does much more, though there is much to do.
void checkThatWorkIsSpread(const Value& scene, int ticks) {
  constexpr Budget perFrame = 50;
  Simulation run(readScene(scene));
  Budget mostSpent = 0;
  int frames = 0;
  for (bool isDone = false; !isDone; ++frames) {
    Budget budget = perFrame;
    isDone = run.advanceTo(ticks, budget);
    mostSpent = std::max(mostSpent, perFrame - budget);
  }
  CHECK(frames > 20);
  CHECK(mostSpent < 2 * perFrame);
  CHECK(runHash(run.stage()) == runHash(play(scene, timeOfTick(ticks)).stage()));
}

TEST_CASE("a small budget bounds the frames of a mind's actions, and changes nothing") {
  const std::string action =
      GENERATE(R"({"do": "cover", "radius": 30})", R"({"do": "search", "look": 0, "radius": 30})",
               R"({"do": "go", "to": [49, 49], "algorithm": "dijkstra", "pace": 2})");
  CAPTURE(action);
  // The guard sees the thief at its feet, which then vanishes.
  const std::string thief =
      R"({"id": "thief", "at": [25, 25], "task": {"type": "route", "then": "vanish", "through": [{"at": [25, 25], "pause": 0.02}]}})";
  checkThatWorkIsSpread(guardScene(openField(50), {25, 25}, behaviourTree(action), thief), 5);
}

}  // namespace
}  // namespace headoff::test
