#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "minded.hpp"

namespace headoff::test {
namespace {

using Catch::Approx;

const std::string hall = "............/............/............";

Simulation playTree(const std::string& root, double until, const std::string& others = "") {
  return play(guardScene(hall, {0, 1}, behaviourTree(root), others), until);
}

bool mentions(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

TEST_CASE("each guard tells the same story, and gives its reasons") {
  const std::string kind = GENERATE("state-machine", "decision-tree", "behaviour-tree");
  CAPTURE(kind);
  const Simulation run = play(exampleScene("guard-" + kind), 60);
  Names story;
  Names reasons;
  std::string state;
  for (const Event& event : eventsOf(run, "guard")) {
    if (event.type != "state" && event.type != "shoot") continue;
    if (event.type == "state")
      CHECK(event.details["from"].text() == std::exchange(state, event.details["state"].text()));
    story.push_back(event.type == "shoot" ? "bang" : state);
    reasons.push_back(event.why);
  }
  REQUIRE(story == Names{"idle", "patrol", "alerted", "search", "shoot", "bang", "bang", "bang", "bang",
                         "bang", "search", "patrol"});
  const Names expected{"Starts in idle at 0 s",
                       "1 s of 1 s",
                       "sees intruder 6.49 cells away, within its sight of 8",
                       " 1 s",
                       "has a clear line of 4.7 cells",
                       "80%, and misses",
                       "leaving 80 health",
                       "leaving 60 health",
                       "leaving 40 health",
                       "leaving 20 health",
                       "beyond its range of 6",
                       "last sensed intruder 5 s ago"};
  for (std::size_t i = 0; i < expected.size(); ++i) {
    CAPTURE(reasons[i]);
    CHECK(mentions(reasons[i], expected[i]));
  }
  CHECK(agentOf(run, "guard").running());
  CHECK(agentOf(run, "intruder").outcome == Outcome::arrived);
}

TEST_CASE("the three guards walk the very same track") {
  const auto trackOf = [](const std::string& kind) {
    const Simulation run = play(exampleScene("guard-" + kind), 25);
    return run.stage().trackOf(agentOf(run, "guard"));
  };
  const std::vector<Waypoint> track = trackOf("state-machine");
  CHECK(track.size() > 30);
  CHECK(trackOf("decision-tree") == track);
  CHECK(trackOf("behaviour-tree") == track);
}

TEST_CASE("a guard that is walled in never shoots, and does not fail") {
  const std::string kind = GENERATE("state-machine", "decision-tree", "behaviour-tree");
  CAPTURE(kind);
  const Value mind = exampleScene("guard-" + kind)["minds"]["guard"];
  const Simulation run =
      play(guardScene(
               "......./..###../..#.#../..###../.......", {3, 2}, writeJson(mind),
               R"({"id": "intruder", "at": [0, 0], "task": {"type": "route", "through": [[1, 1], [1, 4]]}})",
               R"("patrol": [[6, 0], [6, 4]])"),
           15);
  CHECK(timeOfState(run, "search") < 5);  // it heard the steps
  CHECK(eventsOf(run, "guard", "shoot").empty());
  CHECK(eventsOf(run, "guard").size() < 10);
  CHECK(agentOf(run, "guard").running());
  CHECK(placeOf(run) == Vec{3, 2});
}

TEST_CASE("an interrupted branch is halted once, and starts again from its beginning") {
  const std::string tree = R"({"type": "selector", "children": [
      {"type": "sequence", "children": [{"if": "near", "distance": 3}, {"do": "flee"}]},
      {"type": "sequence", "children": [{"name": "A", "do": "go", "to": [2, 1]}, {"name": "B", "do": "go", "to": [9, 1]}]}]})";
  const std::string threat = R"({"id": "threat", "at": [11, 0], "speed": 4,
      "task": {"type": "route", "through": [{"at": [11, 0], "pause": 4}, {"at": [7, 0], "pause": 0.5}], "then": "vanish"}})";
  const Simulation run = playTree(tree, 14, threat);
  CHECK(statesOf(run) == Names{"A", "B", "flee", "A", "B"});
  const Names halted = detailsOf(run, "halt", "action");
  CHECK(halted == Names{"B", "flee"});
  const std::vector<Waypoint> track = run.stage().trackOf(agentOf(run, "guard"));
  const auto isBackAtA = [&](const Waypoint& point) {
    return point.at == Vec{2, 1} && point.time > timeOfState(run, "flee");
  };
  CHECK(std::any_of(track.begin(), track.end(), isBackAtA));
}

TEST_CASE("states that trigger each other change once a tick") {
  const std::string mind = R"({"type": "state-machine", "states": [
      {"name": "a", "do": "idle", "transitions": [{"if": "always", "to": "b"}]},
      {"name": "b", "do": "go", "to": [5, 1], "transitions": [{"if": "always", "to": "a"}]}]})";
  const std::vector<Event> changes = eventsOf(play(guardScene(hall, {0, 1}, mind), 1), "guard", "state");
  REQUIRE(changes.size() == 61);
  for (int tick = 0; tick <= 60; ++tick) CHECK(changes[tick].time == timeOfTick(tick));
}

TEST_CASE("endless loops round instant results cannot hang a tick") {
  const std::string loop =
      GENERATE(R"({"type": "repeat", "child": {"type": "repeat", "child": {"if": "always"}}})",
               R"({"type": "retry", "child": {"type": "selector"}})",
               R"({"type": "repeat", "child": {"do": "go", "to": [0, 1]}})");
  const Simulation run = playTree(loop, 2);
  CHECK(run.tick() == 120);
  CHECK(eventsOf(run, "guard").size() == 1);
}

TEST_CASE("transitions from any state come first, and the rest in their order") {
  const std::string mind = R"({"type": "state-machine",
      "transitions": [{"if": "clock", "seconds": 3, "to": "last"}],
      "states": [{"name": "walk", "do": "go", "to": [2, 1],
                  "transitions": [{"if": "done", "to": "first"}, {"if": "done", "to": "second"}]},
                 {"name": "second", "do": "idle"},
                 {"name": "first", "do": "idle", "transitions": [{"if": "clock", "seconds": 3, "to": "second"}]},
                 {"name": "last", "do": "idle"}]})";
  const Simulation run = play(guardScene(hall, {0, 1}, mind), 4);
  CHECK(statesOf(run) == Names{"walk", "first", "last"});
  CHECK(timeOfState(run, "first") == Approx(2).margin(1.1 * tickSeconds));
}

TEST_CASE("branches and decorators") {
  const auto then = [](const std::string& node) {
    return R"({"type": "selector", "recheck": false, "children": [{"type": "sequence", "children": [)" +
           node + R"(, {"name": "yes", "do": "idle"}]}, {"name": "no", "do": "idle"}]})";
  };
  const auto check = [&](const std::string& node, const char* state, double time) {
    CAPTURE(node);
    const Simulation run = playTree(then(node), 5);
    CHECK(statesOf(run).back() == state);
    CHECK(timeOfState(run, state) == Approx(time).margin(0.06));
  };
  const std::string second = R"({"do": "idle", "seconds": 1})";
  const std::string walk = R"({"do": "go", "to": [2, 1]})";
  const auto over = [](const std::string& settings, const std::string& child) {
    return R"({"type": )" + settings + R"(, "child": )" + child + "}";
  };
  const auto both = [](const std::string& needs, const std::string& children) {
    return R"({"type": "parallel", "needs": ")" + needs + R"(", "children": [)" + children + "]}";
  };
  check(second, "yes", 1);
  check(over(R"("invert")", second), "no", 1);
  check(over(R"("invert")", R"({"if": "sees"})"), "yes", 0);
  check(over(R"("fail")", second), "no", 1);
  check(over(R"("succeed")", R"({"do": "shoot"})"), "yes", 0);
  check(over(R"("repeat", "times": 3)", second), "yes", 3);
  check(over(R"("retry", "times": 3)", R"({"do": "shoot"})"), "no", 2);
  check(over(R"("retry")", R"({"if": "clock", "seconds": 2.5})"), "yes", 3);
  check(over(R"("timeout", "seconds": 1.5)", walk), "no", 1.5);
  check(over(R"("timeout", "seconds": 3)", walk), "yes", 2);
  check(both("all", second + "," + walk), "yes", 2);
  check(both("one", second + "," + walk), "yes", 1);
  check(both("all", walk + R"(, {"if": "clock", "seconds": 0.5, "not": true})"), "no", 0.5);
  check(R"({"type": "parallel", "recheck": false, "children": [)" + walk +
            R"(, {"if": "clock", "seconds": 0.5, "not": true}]})",
        "yes", 2);
  check(both("all", walk + R"(, {"do": "go", "to": [3, 1]})"), "yes", 3);
}

TEST_CASE("a cooldown lets the next child run meanwhile") {
  const Simulation run = playTree(R"({"type": "selector", "children": [
      {"type": "cooldown", "seconds": 2, "child": {"name": "dash", "do": "idle", "seconds": 1}}, {"name": "rest", "do": "idle"}]})",
                                  4.5);
  REQUIRE(statesOf(run) == Names{"dash", "rest", "dash", "rest"});
  CHECK(eventsOf(run, "guard", "state")[2].time == Approx(3));
}

TEST_CASE("a branch that cannot start does not disturb the one that runs") {
  const std::string tree = R"({"type": "selector", "children": [{"do": "go", "to": [5, 0]}, {"do": "shoot"},
      {"do": "search"}, {"name": "walk", "do": "patrol", "through": [[3, 0], [0, 0]]}]})";
  const Simulation run = play(guardScene("....#.", {0, 0}, behaviourTree(tree)), 3);
  CHECK(statesOf(run) == Names{"walk"});
  CHECK(placeOf(run) == Vec{3, 0});
}

TEST_CASE("a mind that is replaced in mid-run keeps a state that still exists") {
  const std::string states = R"({"type": "state-machine", "states": [
      {"name": "a", "do": "idle", "transitions": [{"if": "timer", "to": "b"}]}, {"name": "b", )";
  const Simulation run =
      play(guardScene(hall, {0, 1}, states + R"("do": "idle"}]})", "", "",
                      R"("inputs": [{"tick": 120, "type": "put", "key": "minds", "value": {"it": )" + states +
                          R"("do": "go", "to": [9, 1]}]}}}, {"tick": 240, "type": "put", "key": "minds"}])"),
           6);
  CHECK(statesOf(run) == Names{"a", "b", "b"});
  CHECK(placeOf(run) == Vec{2, 1});
}

TEST_CASE("a guard that is moved by hand stays in its state and plans anew") {
  const Simulation run =
      play(guardScene(hall, {0, 1}, behaviourTree(R"({"do": "go", "to": [9, 1]})"), "", "",
                      R"("inputs": [{"tick": 30, "type": "place", "agent": "guard", "at": [11, 1]}])"),
           2.5);
  CHECK(statesOf(run) == Names{"go"});
  CHECK(placeOf(run) == Vec{9, 1});
}

TEST_CASE("a guard that is moved off its post goes back to it") {
  const std::string tree = R"({"type": "sequence", "children": [
      {"type": "selector", "children": [{"if": "at", "cell": [0, 0]}, {"do": "go", "to": [0, 0]}]}, {"do": "idle"}]})";
  const Simulation run =
      play(guardScene(".....", {0, 0}, behaviourTree(tree), "", "",
                      R"("inputs": [{"tick": 180, "type": "place", "agent": "guard", "at": [4, 0]}])"),
           10);
  CHECK(statesOf(run) == Names{"idle", "go", "idle"});
  CHECK(placeOf(run) == Vec{0, 0});
}

TEST_CASE("cutting searches short and returning to a checkpoint change nothing") {
  const std::string name = GENERATE("guard-behaviour-tree", "stealth", "firefight");
  const std::string whole = runHash(play(exampleScene(name), 16).stage());
  Simulation run(readScene(exampleScene(name)));
  const auto crawlTo = [&](int tick) {
    for (std::int64_t budget = 7; !run.advanceTo(tick, budget);) budget = 7;
  };
  crawlTo(560);
  const Simulation::Checkpoint checkpoint = run.checkpoint();
  crawlTo(700);
  run.restore(checkpoint);
  crawlTo(960);
  CHECK(runHash(run.stage()) == whole);
}

TEST_CASE("a faulty mind is refused with the node at fault") {
  const auto check = [](const std::string& mind, const std::string& field, const std::string& words) {
    const Error error = refusalOf(guardScene(hall, {0, 1}, mind));
    CAPTURE(error.what());
    CHECK(error.field() == "minds.it." + field);
    CHECK(mentions(error.what(), words));
  };
  const auto machine = [](const std::string& states) {
    return R"({"type": "state-machine", "states": [)" + states + "]}";
  };
  check(machine(R"({"name": "a", "do": "idle"}, {"name": "party", "do": "dance"})"), "states[1].do",
        R"(not "dance". The node is "party".)");
  check(machine(R"({"name": "a", "do": "idle", "transitions": [{"if": "sees", "to": "b"}]})"),
        "states[0].transitions[0].to", R"(from the state "a" to "b", which is not a state)");
  check(machine(R"({"name": "a", "do": "idle"}, {"name": "a", "do": "idle"})"), "states[1].name", "again");
  check(machine(R"({"do": "idle"})"), "states[0].name", "missing");
  check(machine(""), "states", "empty");
  check(R"({"type": "decision-tree", "root": {"if": "sees", "yes": {"do": "idle"}}})", "root.no", "missing");
  check(behaviourTree(R"({"type": "sequence", "children": [{"if": "smells"}]})"), "root.children[0].if",
        R"("sees")");
  check(behaviourTree(R"({"type": "sequence", "children": [7]})"), "root.children[0]", "must be a branch");
  check(behaviourTree(R"({"type": "sequence", "children": {}})"), "root.children", "list");
  check(behaviourTree(R"({"do": "chase", "method": "psychic"})"), "root.method", R"("earliest")");
  check(behaviourTree(R"({"do": "go", "to": [99, 0]})"), "root.to", "[11, 2]");
  CHECK(refusalOf(sceneOf("..", R"([{"id": "a", "at": [0, 0], "task": {"type": "mind", "mind": "x"}}])"))
            .field() == "agents[0].task.mind");
}

TEST_CASE("a tree past a limit is refused with the path to the node") {
  const auto refusalOfRoot = [](const Value& root) {
    const Value mind = Value::record({{"type", "behaviour-tree"}, {"root", root}});
    return refusalOf(sceneOf("..", "[]").set("minds", Value::record({{"it", mind}})));
  };
  const Value leaf = Value::record({{"do", "idle"}});
  Value deep = leaf;
  std::string path = "minds.it.root";
  for (int level = 0; level < 64; ++level) {
    deep = Value::record({{"type", "invert"}, {"child", deep}});
    path += ".child";
  }
  CHECK(refusalOfRoot(deep).code() == "limit");
  CHECK(refusalOfRoot(deep).field() == path);
  const Value wide =
      Value::record({{"type", "selector"}, {"children", Value::list(std::vector(1000, leaf))}});
  CHECK(refusalOfRoot(wide).field() == "minds.it.root.children[999]");
}

}  // namespace
}  // namespace headoff::test
