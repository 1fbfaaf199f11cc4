#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/text.hpp"
#include "chases.hpp"

using namespace headoff;
using namespace headoff::test;
using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::WithinAbs;

namespace {

// Along the top row, where the two routes part.
int reversals(const Simulation& run, const char* id = "guard") {
  const std::vector<Waypoint> track = run.stage().trackOf(agentOf(run, id));
  int count = 0;
  for (std::size_t i = 2; i < track.size(); ++i) {
    const bool isOnTopSide = track[i].at.y == 0;
    if (isOnTopSide && dot(track[i].at - track[i - 1].at, track[i - 1].at - track[i - 2].at) < 0) ++count;
  }
  return count;
}

const char* const lateMap = "T...........E/######.#####./######....S..";
const char* const ringMap =
    "............./.###########./.###########./.###########./.###########./.###########./.............";

}  // namespace

TEST_CASE("the iteration gives up where an early catch was possible") {
  const auto run = [](const char* method) {
    return chase("T...........E/####.#######./####S........", thief("[0, 0]", 1, walks("[[12, 0]]")),
                 guard("[4, 2]", 0.5, method));
  };
  const Simulation iterated = run("known-route");
  checkMiss(iterated, "got away at 12 s");
  CHECK(eventsOf(iterated, "guard", "plan").front().details["rounds"] ==
        parseJson(R"([{"at": [12, 0], "pursuer": 20, "target": 12}])"));
  CHECK(scoreOf(iterated)["verdict"].text() == "No catch, though one was possible at 3.55 s.");
  checkCatch(run("earliest"), 3.5528);
}

TEST_CASE("the iteration stops late") {
  const auto run = [](const char* method, const char* more = "") {
    return chase(lateMap, thief("[0, 0]", 1, walks("[[12, 0]]")), guard("[10, 2]", 1, method, more));
  };
  const Value plan = eventsOf(run("known-route"), "guard", "plan").front().details;
  CHECK(plan["rounds"] == parseJson(R"([{"at": [12, 0], "pursuer": 4, "target": 12},
                                        {"at": [8, 0], "pursuer": 8, "target": 8}])"));
  CHECK(plan["aim"].cell() == Cell{8, 0});
  checkCatch(run("earliest"), 5.6464);
  checkCatch(run("sight"), 5.6464);
  checkCatch(run("destination"), 11.5);
  checkCatch(run("known-route", R"(, "rounds": 1)"), 11.5);
  CHECK(scoreOf(run("destination"))["verdict"].text() == "104% later than the best possible.");
  CHECK(eventsOf(run("known-route", R"(, "knowsMap": false)"), "guard", "plan").front().details.has("rule"));
  CHECK(
      eventsOf(run("destination", R"(, "junction": true)"), "guard", "plan").front().details["aim"].cell() ==
      Cell{6, 0});
}

TEST_CASE("the earliest catch can fall between waypoints") {
  const Simulation run = chase("T.......E/##.######/##.######/##S######",
                               thief("[0, 0]", 1, walks("[[8, 0]]")), guard("[2, 3]", 1.3, "earliest"));
  checkCatch(run, 1.9272);
  CHECK(agentOf(run, "guard").searches == 1);
  CHECK(scoreOf(run)["verdict"].text() == "As early as possible.");
}

TEST_CASE("a plan tells how far it leads the target") {
  const auto firstPlan = [](const char* method) {
    const std::string rows =
        "........./........./........./........./........./........./........./.........";
    return eventsOf(chase(rows, thief("[8, 0]", 3, walks("[[8, 7]]")), guard("[0, 0]", 5, method)), "guard",
                    "plan")
        .front()
        .details;
  };
  CHECK(firstPlan("closing-time")["aim"].cell() == Cell{8, 6});
  CHECK(firstPlan("closing-time-paper")["closingTime"].number() == 1.6);
  CHECK(firstPlan("position")["aim"].cell() == Cell{8, 1});
}

TEST_CASE("the scheme picks its rule by range, walls and components") {
  const auto ruleOn = [](const std::string& rows, const char* more = "") {
    const Simulation run = chase(rows, thief("[4, 0]", 1, walks("[[6, 0]]")),
                                 guard("[0, 3]", 2, "scheme", say(R"(, "knowsMap": false{})", more)));
    return eventsOf(run, "guard", "plan").front().details["rule"].text();
  };
  const std::string open = "............./............./............./.............";
  const std::string walled = "............./...##......../...##......../.............";
  CHECK(ruleOn(open) == "closing-time");  // though the far corner of the parallelogram lies off the map
  CHECK(ruleOn(walled) == "position");
  CHECK(ruleOn(walled, R"(, "density": 0.9)") == "closing-time");
  CHECK(ruleOn(open, R"(, "closeRange": 4)") == "position");
  CHECK(ruleOn(".......#.#.../.......###.../............./.............", R"(, "density": 1)") == "position");
}

TEST_CASE("the scheme respawns only when told to, far away and unseen") {
  const std::string rows = std::string(50, '.') + "/" + std::string(49, '#') + "./" + std::string(50, '.');
  const auto run = [&](const char* at, const char* more) {
    return chase(rows, thief("[45, 2]", 1, stands), guard(at, 4, "scheme", more));
  };
  const Simulation moved = run("[0, 0]", R"(, "respawn": true)");
  REQUIRE(eventsOf(moved, "guard", "respawn").size() == 1);
  CHECK(eventsOf(moved, "guard", "respawn").front().details["at"].cell() == Cell{43, 0});
  checkCatch(moved, 11.5 / 4);
  CHECK(eventsOf(run("[0, 0]", ""), "guard", "respawn").empty());
  CHECK(eventsOf(run("[0, 2]", R"(, "respawn": true)"), "guard", "respawn").empty());
}

TEST_CASE("every method states an outcome for awkward targets") {
  const std::string method = everyMethod();
  CAPTURE(method);
  const std::string pursuer = guard("[0, 0]", 1, method);
  checkCatch(chase("S...T", thief("[4, 0]", 1, stands), pursuer), 3.5);
  checkCatch(chase("S...T", thief("[0, 0]", 1, walks("[[4, 0]]")), pursuer), 0);
  checkMiss(chase("S.#.T", thief("[4, 0]", 1, stands), pursuer), "way");
  checkMiss(chase("S.<.T", thief("[4, 0]", 1, stands), pursuer), "way");
  checkMiss(chase("S.#.T", thief("[4, 0]", 1, walks("[[3, 0]]", "loop")), pursuer), "way");
  checkMiss(chase("S.#..T", thief("[5, 0]", 1, R"("type": "wander")"), pursuer), "way");
  checkMiss(chase("S...T", thief("[4, 0]", 1, stands), pursuer,
                  R"("inputs": [{"tick": 60, "type": "remove", "agent": "thief"}])"),
            "removed");
  checkMiss(
      chase("S...T.", thief("[4, 0]", 1, stands), pursuer + "," + guard("[5, 0]", 1, method, "", "mate")),
      "another pursuer caught thief first, at 0.5 s");
}

TEST_CASE("pursuers that are all barred by a parked agent give up") {
  const std::string method = everyMethod();
  CAPTURE(method);
  const std::string pursuers = guard("[0, 0]", 1, method) + "," + guard("[0, 1]", 1, method, "", "mate");
  const Simulation run =
      chase("S.M.T/S.###", thief("[4, 0]", 1, stands), R"({"id": "crate", "at": [2, 0]},)" + pursuers);
  checkMiss(run, "raffic bars");
  CHECK(agentOf(run, "mate").outcome == Outcome::missed);
}

TEST_CASE("every method follows edits") {
  const std::string method = everyMethod();
  CAPTURE(method);
  const std::string pursuer = guard("[0, 0]", 1, method);
  checkCatch(chase("S.#.T", thief("[4, 0]", 1, stands), pursuer,
                   R"("inputs": [{"tick": 60, "type": "paint", "tile": ".", "cells": [[2, 0]]}])"),
             4.5);
  const Simulation dragged =
      chase("S.......T", thief("[8, 0]", 1, stands), pursuer,
            R"("inputs": [{"tick": 180, "type": "place", "agent": "thief", "at": [1, 0]}])");
  checkCatch(dragged, 4.5);
  CHECK(scoreOf(dragged)["hindsight"].flag());
  CHECK_THAT(scoreOf(dragged)["best"].number(), WithinAbs(3, 1e-6));
}

TEST_CASE("a wobbling target does not make a pursuer dither between equal routes") {
  const auto run = [](const std::string& method, const char* more) {
    return chase(ringMap, thief("[5, 6]", 2, walks("[[7, 6]]", "loop")), guard("[6, 0]", 1, method, more), "",
                 30);
  };
  CHECK(reversals(run("sight", R"(, "commitment": 0)")) > 10);
  const std::string method = everyMethod();
  CAPTURE(method);
  const Simulation steady = run(method, "");
  CHECK(reversals(steady) == 0);
  CHECK(agentOf(steady, "guard").outcome == Outcome::caught);
}

TEST_CASE("a team catches an equally fast evader on a loop, where two chasers do not") {
  const auto run = [](const char* method) {
    return chase(ringMap, thief("[6, 0]", 4, R"("type": "flee")"),
                 guard("[2, 0]", 4, method) + "," + guard("[0, 0]", 4, method, "", "mate"), "", 30);
  };
  CHECK(agentOf(run("team"), "thief").wasCaught);
  CHECK_FALSE(agentOf(run("sight"), "thief").wasCaught);
}

TEST_CASE("a team closes in on a target that stands still, without hovering") {
  const Simulation run = play(exampleScene("chase-escape"));
  CHECK(agentOf(run, "thief").wasCaught);
  CHECK(reversals(run, "mate") <= 2);
}

TEST_CASE("earliest waits for a timed door or a cart, and is scored with them") {
  const std::string rows = "S....T/###.##";
  const std::string pursuer = guard("[0, 0]", 1, "earliest");
  const Simulation door = chase(rows, thief("[5, 0]", 1, stands), pursuer,
                                R"("doors": [{"at": [2, 0], "timetable": {"closed": 5, "open": 5}}])");
  checkCatch(door, 8.5);
  CHECK(scoreOf(door)["verdict"].text() == "As early as possible.");

  const std::string cart =
      R"({"id": "cart", "at": [2, 0], "speed": 0.25, "task": {)" + walks("[[3, 1]]", "park") + "}},";
  const Simulation behind = chase(rows, thief("[5, 0]", 1, stands), cart + pursuer);
  checkCatch(behind, 10.5);
  CHECK(scoreOf(behind)["verdict"].text() == "As early as possible.");
  checkCatch(chase(rows, thief("[5, 0]", 1, stands),
                   cart + guard("[0, 0]", 1, "earliest", R"(, "traffic": "wait")")),
             10.5);
  checkMiss(chase(rows, thief("[5, 0]", 1, stands), R"({"id": "crate", "at": [2, 0]},)" + pursuer),
            "traffic");
}

TEST_CASE("a wanderer follows its seed, and keeps off a wall drawn in its way") {
  const auto trackWith = [](const char* more) {
    const Simulation run =
        play(sceneOf("T........", "[" + thief("[0, 0]", 2, R"("type": "wander")") + "]", more), 20);
    return run.stage().trackOf(agentOf(run, "thief"));
  };
  CHECK(trackWith(R"("seed": 1)") == trackWith(R"("seed": 1)"));
  CHECK(trackWith(R"("seed": 1)") != trackWith(R"("seed": 2)"));
  const auto walled =
      trackWith(R"("inputs": [{"tick": 10, "type": "paint", "tile": "#", "cells": [[3, 0]]}])");
  CHECK(walled.size() > 30);
  CHECK(std::ranges::all_of(walled, [](const Waypoint& waypoint) { return waypoint.at.x <= 2; }));
}

TEST_CASE("an evader passes a dead end for the longer way") {
  const Simulation run = chase("S..T........./#####.#######", thief("[3, 0]", 1, R"("type": "flee")"),
                               guard("[0, 0]", 1, "sight"));
  checkCatch(run, 11.5);
  CHECK(scoreOf(run)["verdict"].text() == "As early as possible in hindsight.");
}

TEST_CASE("a planning budget delays the plan by the ticks that its search needs") {
  const std::string rows = "S" + std::string(29, '.') + "T";
  const Simulation run =
      chase(rows, thief("[30, 0]", 1, stands), guard("[0, 0]", 1, "earliest", R"(, "budget": 2)"));
  const Agent& pursuer = agentOf(run, "guard");
  const std::int64_t ticks = (pursuer.expanded - 1) / 2;
  CHECK(ticks >= 14);
  CHECK(pursuer.searches == 1);
  checkCatch(run, 29.5 + static_cast<double>(ticks) / 60);
}

TEST_CASE("a run is the same wherever its searches are cut") {
  const std::string method = everyMethod();
  CAPTURE(method);
  const Value scene = sceneOf(ringMap, "[" + thief("[0, 6]", 3, walks("[[12, 6], [12, 0]]", "loop")) + "," +
                                           guard("[3, 0]", 2, method, R"(, "budget": 9)") + "]");
  Simulation cut(readScene(scene));
  const Simulation whole = play(scene, 10);
  for (std::int64_t budget = 3; !cut.advanceTo(whole.tick(), budget);) budget = 3;
  CHECK(report(cut) == report(whole));
}

TEST_CASE("a small budget bounds every frame of a chase, and changes nothing") {
  constexpr Budget perFrame = 20;
  constexpr Budget slack = 30;
  const std::string method = everyMethod();
  const std::string evasion = GENERATE(R"("type": "flee")", R"("type": "wander", "range": 30)");
  CAPTURE(method, evasion);
  std::string rows = std::string(24, '.');
  for (int row = 1; row < 16; ++row)
    rows += row == 8 ? "/.######################." : "/" + rows.substr(0, 24);
  const std::string pursuers = guard("[11, 7]", 4, method) + "," + guard("[3, 0]", 4, method, "", "mate");
  const Value scene = sceneOf(rows, "[" + thief("[12, 9]", 3, evasion) + "," + pursuers + "]",
                              R"("doors": [{"at": [0, 8], "timetable": {"closed": 5, "open": 5}}])");
  const Simulation whole = play(scene, 0.5);

  Simulation cut(readScene(scene));
  Budget frames = 0;
  Budget mostSpent = 0;
  for (bool isDone = false; !isDone; ++frames) {
    Budget budget = perFrame;
    isDone = cut.advanceTo(whole.tick(), budget);
    mostSpent = std::max(mostSpent, perFrame - budget);
    if (frames % 16 == 0) scores(cut.stage());  // as a page may, while a request waits
  }
  Budget expanded = 0;
  for (const Agent& agent : cut.stage().agents()) expanded += agent.expanded;
  CHECK(mostSpent <= perFrame + slack);
  CHECK(frames * mostSpent >= expanded);
  CHECK(report(cut) == report(whole));
}

TEST_CASE("an evader ignores a mind that only watches it, and runs from one that chases it") {
  const auto placeAfter = [](const char* action) {
    const char* watcher = R"({"id": "guard", "at": [0, 0], "speed": 1,
                              "task": {"type": "mind", "mind": "it", "target": "thief"}})";
    const std::string minds =
        say(R"("minds": {"it": {"type": "behaviour-tree", "root": {"do": "{}"}}})", action);
    const Simulation run = chase("S..T.........", thief("[3, 0]", 1, R"("type": "flee")"), watcher, minds, 3);
    return run.stage().positionOf(agentOf(run, "thief"));
  };
  CHECK(placeAfter("idle") == Vec{3, 0});
  CHECK(placeAfter("chase").x > 5);
}

TEST_CASE("a pursuer's verdict says that a team-mate made the catch") {
  const auto verdictOn = [](const std::string& rows, const std::string& task, const std::string& pursuer) {
    const Simulation run =
        chase(rows, thief("[0, 0]", 1, task),
              pursuer + "," + guard("[0, 2]", 0.25, "sight", R"(, "traffic": "ignore")", "mate"));
    return scoreOf(run)["verdict"].text();
  };
  const std::string open = "T............/............./.............";
  const std::string beaten = "Another pursuer caught thief first, at 6 s";
  const std::string parted = "T.#........../..#........../..#..........";
  CHECK(verdictOn(open, stands, guard("[12, 0]", 1, "earliest")) ==
        beaten + "; no walk from its start was sooner.");
  CHECK(verdictOn(parted, stands, guard("[12, 0]", 1, "earliest")) ==
        beaten + "; no walk from its start was sooner.");
  CHECK(verdictOn(open, stands, guard("[12, 0]", 2, "sight", R"(, "budget": 1, "algorithm": "dijkstra")")) ==
        beaten + ", though it could have done so itself at 5.75 s, with nothing in its way.");
}

TEST_CASE("in the opening scene the interceptor heads off the thief while the chaser trails") {
  const Simulation run = play(exampleScene("head-off"));
  const Agent& interceptor = agentOf(run, "interceptor");
  CHECK(interceptor.outcome == Outcome::caught);
  CHECK(interceptor.outcomeTime > 7);
  CHECK(interceptor.outcomeTime < 10);
  CHECK(interceptor.searches == 1);
  CHECK(agentOf(run, "chaser").outcome == Outcome::missed);
}
