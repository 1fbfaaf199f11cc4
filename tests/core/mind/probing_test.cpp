#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "minded.hpp"

namespace headoff::test {
namespace {

Value withAgileGuard(Value scene) {
  std::vector<Value> agents = scene["agents"].items();
  agents.front().set("abilities", parseJson(R"({"jump": 1, "crawl": 1})"));
  return scene.set("agents", Value::list(agents));
}

TEST_CASE("a mind probes its way to a place or to its target exactly as the task does") {
  const std::string rows = "..._..=..#../..._..=..#../..._..=.....";
  const std::string other = R"({"id": "other", "at": [11, 0]})";
  for (const std::string goal : {R"("to": [11, 2])", R"("target": "other")"}) {
    CAPTURE(goal);
    const std::string action = goal.starts_with(R"("to")") ? ", " + goal : "";
    const std::string mind = behaviourTree(R"({"do": "probe")" + action + "}", R"("sight": 0, "hearing": 0)");
    const Simulation minded = play(withAgileGuard(guardScene(rows, {0, 0}, mind, other)), 25);
    const std::string prober =
        R"({"id": "guard", "at": [0, 0], "speed": 1, "task": {"type": "probe", )" + goal + "}}";
    const Simulation plain = play(withAgileGuard(sceneOf(rows, "[" + prober + ", " + other + "]")), 25);
    CHECK(distance(placeOf(minded), placeOf(plain)) < 1e-9);
    CHECK(placeOf(minded).x > 10);
    for (const char* type : {"jump", "crawl", "go-around"}) {
      REQUIRE_FALSE(eventsOf(minded, "guard", type).empty());
      CHECK(eventsOf(minded, "guard", type).back().time == eventsOf(plain, "guard", type).back().time);
    }
    CHECK(agentOf(minded, "guard").searches == 0);
  }
}

TEST_CASE("a probing mind takes cover only from a target that it knows of") {
  const auto timesInCover = [](const std::string& senses) {
    const std::string mind = behaviourTree(R"({"do": "probe", "to": [9, 3]})", senses);
    const Value scene = guardScene("........../........../...____.../..........", {0, 3}, mind,
                                   R"({"id": "sniper", "at": [5, 0]})");
    return eventsOf(play(withAgileGuard(scene), 12), "guard", "cover").size();
  };
  CHECK(timesInCover(R"("cone": 360, "memory": 60)") == 1);
  CHECK(timesInCover(R"("sight": 0)") == 0);
}

TEST_CASE("a probe that is halted stays on or under what it was passing, and carries on from there") {
  const std::string tree = R"({"type": "selector", "children": [
      {"type": "sequence", "children": [{"if": "at", "cell": [3, 0], "distance": 0.1},
                                        {"type": "cooldown", "seconds": 60, "child": {"do": "idle", "seconds": 5}},
                                        {"if": "always", "not": true}]},
      {"do": "probe", "to": [6, 0]}]})";
  for (const std::string obstacle : {"_", "="}) {
    CAPTURE(obstacle);
    const Value scene = withAgileGuard(guardScene("..." + obstacle + "...", {0, 0}, behaviourTree(tree)));
    const Simulation halted = play(scene, 6);
    REQUIRE(statesOf(halted) == Names{"probe", "idle"});
    CHECK(agentOf(halted, "guard").pose.crouched == (obstacle == "="));
    CHECK((agentOf(halted, "guard").pose.lift > 0.8) == (obstacle == "_"));
    const Simulation whole = play(scene, 16);
    CHECK(placeOf(whole) == Vec{6, 0});
    CHECK(eventsOf(whole, "guard", "displaced").empty());
  }
}

TEST_CASE("a probe that is stuck fails, and a planning action takes the body from there") {
  const std::string tree = R"({"type": "selector", "recheck": false, "children": [
      {"do": "probe", "to": [8, 3], "widenings": 1, "patience": 3},
      {"name": "plan", "type": "sequence", "children": [{"do": "go", "to": [8, 3]}, {"do": "idle"}]}]})";
  const std::string cup = "........./..####.../.....#.../.....#.../.....#.../..####.../.........";
  const Simulation run = play(guardScene(cup, {0, 3}, behaviourTree(tree)), 40);
  CHECK(statesOf(run) == Names{"probe", "plan"});
  CHECK(placeOf(run) == Vec{8, 3});
  CHECK_FALSE(agentOf(run, "guard").pose.isBox);
}

TEST_CASE("in the firefight nobody plans a path, and probes find the ledges, the ways past and the cover") {
  const Simulation run = play(exampleScene("firefight"), 30);
  int shotDown = 0;
  for (const Agent& fighter : run.stage().agents()) {
    CAPTURE(fighter.id);
    CHECK(fighter.searches == 0);
    CHECK(fighter.expanded == 0);
    CHECK(eventsOf(run, fighter.id, "plan").empty());
    for (const char* type : {"go-around", "cover", "shoot"})
      CHECK_FALSE(eventsOf(run, fighter.id, type).empty());
    shotDown += fighter.why.starts_with("Is shot down") ? 1 : 0;
  }
  CHECK(shotDown == 1);
  for (const char* type : {"ledge", "jump"}) {
    CHECK(eventsOf(run, "raider", type).size() + eventsOf(run, "cultist", type).size() > 0);
  }
}

}  // namespace
}  // namespace headoff::test
