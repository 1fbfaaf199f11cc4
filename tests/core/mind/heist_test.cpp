#include <catch2/catch_test_macros.hpp>

#include "minded.hpp"

namespace headoff::test {
namespace {

TEST_CASE("a thief that is shot down in mid-drag drops its loot, and its record says so") {
  // It is put down in every tick, so also in the one in which it is shot.
  std::string drag;
  const auto holdAt = [&](int x, int firstTick) {
    for (int tick = firstTick; tick < firstTick + 30; ++tick) {
      drag += std::string(drag.empty() ? "" : ", ") + "{" +
              say(R"("tick": {}, "type": "place", "agent": "thief", "at": [{}, 0])", tick, x) + "}";
    }
  };
  holdAt(7, 1);
  holdAt(2, 31);
  holdAt(9, 61);
  holdAt(7, 91);
  const std::string gun =
      behaviourTree(R"({"do": "shoot", "damage": 100, "accuracy": 1})", R"("sight": 3, "hearing": 0)");
  const Simulation run =
      play(guardScene("..........", {0, 0}, gun,
                      R"({"id": "thief", "at": [8, 0], "task": {"type": "player"}})", "",
                      R"("heist": {"loot": [[7, 0]], "exit": [9, 0]}, "inputs": [)" + drag +
                          R"(, {"tick": 130, "type": "place", "agent": "thief", "at": [9, 0]}])"),
           3);
  CHECK(eventsOf(run, "thief", "loot").size() == 2);
  CHECK(agentOf(run, "thief").outcomeTime > 2);
  CHECK(agentOf(run, "thief").why.ends_with("after being caught once."));
}

}  // namespace
}  // namespace headoff::test
