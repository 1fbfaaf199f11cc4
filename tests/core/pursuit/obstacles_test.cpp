#include "chases.hpp"

using namespace headoff;
using namespace headoff::test;
using Catch::Matchers::ContainsSubstring;

namespace {

const char* const timedDoorAtFour = R"("doors": [{"at": [4, 0], "timetable": {"closed": 5, "open": 3}}])";

}  // namespace

TEST_CASE("every method waits for a timed door, and says so") {
  const std::string method = everyMethod();
  CAPTURE(method);
  const Simulation run =
      chase(emptyMap(9, 1), thief("[8, 0]", 1, stands), guard("[0, 0]", 2, method), timedDoorAtFour);
  checkCatch(run, 7.25);
  REQUIRE(eventsOf(run, "guard", "wait").size() == 1);
  CHECK(eventsOf(run, "guard", "wait").front().details["door"].cell() == Cell{4, 0});
}

TEST_CASE("every method outwaits a moving shape, and names a closed door") {
  const std::string method = everyMethod();
  CAPTURE(method);
  const std::string rows = "####.####/........./####.####/####.####/####.####";
  const std::string target = thief("[8, 1]", 1, stands);
  const Simulation run = chase(
      rows, target, guard("[0, 1]", 4, method),
      R"("shapes": [{"type": "circle", "at": [4, 1], "radius": 0.4, "through": [[4, 4]], "speed": 0.5}])");
  CHECK(agentOf(run, "guard").outcome == Outcome::caught);
  CHECK_FALSE(eventsOf(run, "guard", "wait").empty());
  checkMiss(chase(rows, target, guard("[0, 1]", 4, method), R"("doors": [{"at": [4, 1]}])"),
            "a closed door shuts the way");
}

TEST_CASE("one who flees waits for a door that opens in time, and trusts none to stay shut") {
  const std::string flees = R"("type": "flee")";
  const Simulation run =
      chase(emptyMap(12, 1), thief("[3, 0]", 2, flees), guard("[0, 0]", 0.2, "sight"), timedDoorAtFour, 10);
  CHECK(run.stage().positionOf(agentOf(run, "thief")) == Vec{11, 0});
  CHECK(eventsOf(run, "thief", "wait").front().why == "Waits for the door at (4, 0), which opens at 5 s.");

  const Simulation behind =
      chase(emptyMap(12, 1), thief("[6, 0]", 1, flees), guard("[0, 0]", 1, "sight"), timedDoorAtFour);
  CHECK_THAT(eventsOf(behind, "thief", "plan").front().why,
             ContainsSubstring("safe the longest: until 13 s"));
}

TEST_CASE("a wanderer waits for a timed door, and passes only while it is open") {
  const Simulation run = play(
      sceneOf(emptyMap(9, 1), "[" + thief("[3, 0]", 4, R"("type": "wander")") + "]", timedDoorAtFour), 60);
  CHECK_FALSE(eventsOf(run, "thief", "wait").empty());
  int passes = 0;
  for (const Waypoint& waypoint : run.stage().trackOf(agentOf(run, "thief"))) {
    if (waypoint.at != Vec{4, 0}) continue;
    ++passes;
    CHECK(std::fmod(waypoint.time, 8) > 5);
  }
  CHECK(passes > 3);
}

TEST_CASE("a wanderer says what shuts it in") {
  const std::string wanderer = "[" + thief("[0, 0]", 4, R"("type": "wander")") + "]";
  CHECK(agentOf(play(sceneOf("...", wanderer, R"("doors": [{"at": [1, 0]}])"), 1), "thief").why ==
        "Is shut in at (0, 0) by a closed door.");
  CHECK(agentOf(play(sceneOf(".#.", wanderer), 1), "thief").why == "Is walled in at (0, 0).");
}
