#include <catch2/catch_test_macros.hpp>

#include "minded.hpp"

namespace headoff::test {
namespace {

const std::string yard = "............/............/............/............/............";
const std::string standingThief = R"({"id": "thief", "at": [6, 2]})";
const std::string watchesThief = R"("target": "thief")";

Traits traitsWhile(const std::string& root, double until = 0.5) {
  const Value scene = guardScene(yard, {0, 2}, behaviourTree(root), standingThief, watchesThief);
  return agentOf(play(scene, until), "guard").traits();
}

TEST_CASE("a mind is after its target only while it chases or hunts it") {
  for (const char* action : {R"({"do": "chase"})", R"({"do": "search"})"}) {
    CHECK(traitsWhile(action).target == "thief");
  }
  for (const char* action : {R"({"do": "idle"})", R"({"do": "flee"})", R"({"do": "go", "to": [5, 0]})",
                             R"({"do": "patrol", "through": [[5, 0]]})"}) {
    CAPTURE(action);
    const Traits traits = traitsWhile(action);
    CHECK(traits.target.empty());
    CHECK(traits.watches == "thief");
    CHECK(traits.hasMind);
  }
  const std::string givesUp = R"({"type": "selector", "recheck": false, "children": [
      {"type": "timeout", "seconds": 1, "child": {"do": "chase"}}, {"do": "idle"}]})";
  CHECK(traitsWhile(givesUp, 0.9).target == "thief");
  CHECK(traitsWhile(givesUp, 1.1).target.empty());
}

TEST_CASE("a mind passes on the footprint and the destination of its action") {
  const Traits steered = traitsWhile(R"({"do": "go", "to": [5, 0], "steering": "arrive"})");
  CHECK(steered.isFreeBody);
  CHECK(steered.destination == Cell{5, 0});
  CHECK(traitsWhile(R"({"do": "go", "to": [5, 0], "size": 2})").size == 2);
  const Traits afterwards = traitsWhile(R"({"type": "sequence", "children": [
      {"do": "go", "to": [1, 2], "steering": "arrive"}, {"do": "patrol", "through": [[5, 0]]}]})",
                                        4);
  CHECK_FALSE(afterwards.isFreeBody);
  CHECK_FALSE(afterwards.destination);
}

TEST_CASE("its target walks round a mind that only stands and watches") {
  const std::string thief = R"({"id": "thief", "at": [0, 2], "task": {"type": "go", "to": [11, 2]}})";
  const Simulation run =
      play(guardScene(yard, {5, 2}, behaviourTree(R"({"do": "idle"})"), thief, watchesThief), 10);
  const Agent& walker = agentOf(run, "thief");
  CHECK(walker.outcome == Outcome::arrived);
  const Route track(run.stage().trackOf(walker));
  for (int tick = 0; timeOfTick(tick) < walker.outcomeTime; tick += 3)
    REQUIRE(distance(track.positionAt(timeOfTick(tick)), {5, 2}) > 0.9);
}

TEST_CASE("one who flees from its pursuers runs from a mind only once that chases it") {
  const std::string tree =
      R"({"type": "sequence", "children": [{"do": "idle", "seconds": 3}, {"do": "chase"}]})";
  const Value scene = guardScene(yard, {3, 2}, behaviourTree(tree),
                                 R"({"id": "thief", "at": [6, 2], "task": {"type": "flee"}})", watchesThief);
  CHECK(placeOf(play(scene, 2.9), "thief") == Vec{6, 2});
  CHECK(distance(placeOf(play(scene, 4.5), "thief"), {6, 2}) > 2);
}

TEST_CASE("bodies that steer inside minds pass each other without grid collisions") {
  Value scene =
      guardScene(yard, {0, 2}, behaviourTree(R"({"do": "go", "to": [11, 2], "steering": "arrive"})"),
                 R"({"id": "other", "at": [11, 2], "speed": 1, "task": {"type": "mind", "mind": "back"}})");
  const Value back = parseJson(behaviourTree(R"({"do": "go", "to": [0, 2], "steering": "arrive"})"));
  const Simulation run = play(scene.set("minds", Value(scene["minds"]).set("back", back)), 14);
  CHECK(distance(placeOf(run), {11, 2}) < 0.1);
  CHECK(eventsOf(run, "guard", "collision").empty());
  CHECK(eventsOf(run, "other", "collision").empty());
}

}  // namespace
}  // namespace headoff::test
