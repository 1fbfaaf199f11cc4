#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/text.hpp"
#include "support/runs.hpp"

using namespace headoff;
using namespace headoff::test;
using Catch::Matchers::ContainsSubstring;

namespace {

auto about(double value) { return Catch::Matchers::WithinAbs(value, 1e-4); }

std::string goer(const std::string& id, Cell from, Cell to, const std::string& more = "") {
  return R"({"id": ")" + id + R"(", "speed": 1, "at": )" + writeJson(from) +
         R"(, "task": {"type": "go", "to": )" + writeJson(to) + (more.empty() ? "" : ", " + more) + "}}";
}

std::string mover(Cell from, const std::string& through, const std::string& then, double speed = 1) {
  return R"({"id": "M", "speed": )" + decimal(speed) + R"(, "at": )" + writeJson(from) +
         R"(, "task": {"type": "route", "through": )" + through + R"(, "then": ")" + then + R"("}})";
}

std::string rule(const std::string& name) { return R"("traffic": ")" + name + "\""; }

Simulation run(const std::string& rows, const std::vector<std::string>& agents, const std::string& more = "",
               double until = 120) {
  std::string list;
  for (const std::string& agent : agents) list += (list.empty() ? "" : ", ") + agent;
  return play(sceneOf(rows, "[" + list + "]", more), until);
}

Simulation overtaking(const std::string& settings) {
  return run(
      "###......#####/S.M..........G/.############./.############./.############./.############./"
      "..............",
      {goer("S", {0, 1}, {13, 1}, settings), mover({2, 1}, "[[12, 1]]", "vanish", 0.25)});
}

Simulation headOn(const std::string& settings) {
  return run("##.######/S......MG",
             {goer("S", {0, 1}, {8, 1}, settings), mover({7, 1}, "[[0, 1]]", "vanish")});
}

double arrivalOf(const Simulation& simulation, const std::string& id = "S") {
  const Agent& agent = agentOf(simulation, id);
  return agent.outcome == Outcome::arrived ? agent.outcomeTime : -1;
}

Outcome outcomeOf(const Simulation& simulation, const std::string& id = "S") {
  return agentOf(simulation, id).outcome;
}

int collisionsIn(const Simulation& simulation) {
  const Log<Event>& events = simulation.stage().events();
  int count = 0;
  for (std::size_t i = 0; i < events.size(); ++i) count += events[i].type == "collision" ? 1 : 0;
  return count;
}

Score scoreFor(const Simulation& simulation, const std::string& id = "S") {
  const Agent& agent = agentOf(simulation, id);
  return agent.behaviour->score(simulation.stage(), agent).finish().value_or(Score{});
}

const std::vector<std::string> carefulRules{"wait", "replan", "clip", "known-route", "valuation", "sipp"};

}  // namespace

TEST_CASE("With nobody about, every rule runs just the search that was asked for") {
  const std::string rows = "S.....#..../......#..../..#####..../..........G";
  for (const std::string search : {R"("algorithm": "greedy")", R"("algorithm": "jps")",
                                   R"("algorithm": "theta")", R"("algorithm": "astar", "weight": 3)"}) {
    const Simulation plain = run(rows, {goer("S", {0, 0}, {10, 3}, search + ", " + rule("ignore"))});
    for (const std::string& name : carefulRules) {
      CAPTURE(search, name);
      const Simulation careful = run(rows, {goer("S", {0, 0}, {10, 3}, search + ", " + rule(name))});
      CHECK(runHash(careful.stage()) == runHash(plain.stage()));
      CHECK(agentOf(careful, "S").searches == 1);
      CHECK(agentOf(careful, "S").expanded == agentOf(plain, "S").expanded);
    }
  }
}

TEST_CASE("Go arrives at the exact time, also along any-angle legs") {
  CHECK_THAT(arrivalOf(run("S.#...G/..#.#../..3.#../.......", {goer("S", {0, 0}, {6, 0})})), about(10.2426));
  CHECK(arrivalOf(run("S.", {goer("S", {0, 0}, {0, 0})})) == 0);
  const Simulation theta =
      run("S..../...../...../....G", {goer("S", {0, 0}, {4, 3}, R"("algorithm": "theta")")});
  CHECK_THAT(arrivalOf(theta), about(5));
  CHECK_THAT(scoreFor(theta).verdict, ContainsSubstring("cheaper than the best path along the grid"));
}

TEST_CASE("Go says why there is no path") {
  const auto whyNot = [](const std::string& rows, Cell to, const std::string& more = "") {
    const Simulation simulation = run(rows, {goer("S", {0, 0}, to, more)});
    CHECK(outcomeOf(simulation) == Outcome::noPath);
    return agentOf(simulation, "S").why;
  };
  CHECK(whyNot("S...#G", {5, 0}) == "No path: the goal is walled in.");
  CHECK(whyNot("S#...G", {5, 0}) == "No path: the start is walled in.");
  CHECK(whyNot("S.#", {2, 0}) == "No path: the goal is inside a wall.");
  CHECK_THAT(whyNot("S<G", {2, 0}), ContainsSubstring("one-way"));
  CHECK_THAT(whyNot("S.#../.....", {3, 0}, R"("size": 2)"), ContainsSubstring("2 cells wide"));
  CHECK_THAT(whyNot("S...#G", {5, 0}, R"("partial": true)"),
             ContainsSubstring("(3, 0) is as near as it can get"));
}

TEST_CASE("Go replans when the map changes, and turns back from a wall painted in front of it") {
  const auto withWallAt = [](int tick) {
    return run("S...G/.....", {goer("S", {0, 0}, {4, 0})},
               say(R"("inputs": [{"tick": {}, "type": "paint", "tile": "#", "cells": [[2, 0]]}])", tick));
  };
  CHECK_THAT(arrivalOf(withWallAt(30)), about(4 + sqrt2));
  CHECK_THAT(arrivalOf(withWallAt(75)), about(4.5 + sqrt2));
}

TEST_CASE("The score blames a heuristic that overestimates") {
  const Score score =
      scoreFor(run("S222G/.###./.....", {goer("S", {0, 0}, {4, 0}, R"("algorithm": "astar", "weight": 2)")}));
  CHECK(score.measure == "cost");
  CHECK_THAT(score.best, about(7));
  const Score greedy =
      scoreFor(run("S999G/.###./.....", {goer("S", {0, 0}, {4, 0}, R"("algorithm": "greedy")")}));
  CHECK_THAT(greedy.value, about(28));
  CHECK_THAT(greedy.verdict, ContainsSubstring("250% dearer"));
  const Score manhattan = scoreFor(run(
      "...G/.#../S..#", {goer("S", {0, 2}, {3, 0}, R"("algorithm": "astar", "heuristic": "manhattan")")}));
  CHECK_THAT(manhattan.verdict, ContainsSubstring("overestimate"));
}

TEST_CASE("Behind a slow mover, each rule arrives when it should") {
  for (const auto& [name, time] : std::vector<std::pair<std::string, double>>{
           {"wait", 43}, {"replan", 25}, {"known-route", 23}, {"valuation", 20.4142}, {"sipp", 20.4142}}) {
    CAPTURE(name);
    const Simulation simulation = overtaking(rule(name));
    CHECK_THAT(arrivalOf(simulation), about(time));
    CHECK(collisionsIn(simulation) == 0);
    CHECK(scoreFor(simulation).measure == "time");
    CHECK_THAT(scoreFor(simulation).best, about(20.4142));
  }
  const Simulation careless = overtaking(rule("ignore"));
  CHECK_THAT(arrivalOf(careless), about(13));
  CHECK(collisionsIn(careless) == 1);
  CHECK_THAT(scoreFor(careless).verdict, ContainsSubstring("Collides"));
}

TEST_CASE("Waiting valuation gives its values at the blockage, and overtakes at the bay") {
  const Simulation simulation = overtaking(rule("valuation"));
  const Event blocked = eventsOf(simulation, "S", "wait").at(0);
  CHECK_THAT(blocked.time, about(1));
  CHECK_THAT(blocked.details["follow"].number(), about(42));
  CHECK_THAT(blocked.details["reroute"].number(), about(24));
  CHECK_THAT(blocked.details["overtake"].number(), about(19.4142));
  CHECK_THAT(blocked.why, ContainsSubstring("follow 42, go round 24, overtake 19.4 from (3, 1)"));
  const Event overtake = eventsOf(simulation, "S", "overtake").at(0);
  CHECK_THAT(overtake.time, about(9));
  CHECK(overtake.details["at"].cell() == Cell{3, 1});

  const Simulation never = overtaking(rule("valuation") + R"(, "evaluations": 0)");
  CHECK_THAT(arrivalOf(never), about(25));
  CHECK(eventsOf(never, "S", "detour").size() == 1);
}

TEST_CASE("Repeated evaluation finds a later bay, and a window keeps overtaking close to the path") {
  const auto arrival = [](const std::string& settings) {
    return arrivalOf(
        run("###.###......###/S.M............G", {goer("S", {0, 1}, {15, 1}, rule("valuation") + settings),
                                                  mover({2, 1}, "[[14, 1]]", "vanish", 0.25)}));
  };
  CHECK_THAT(arrival(R"(, "evaluations": 1)"), about(51));
  CHECK(arrival("") < 40);

  const auto byLoop = [](const std::string& settings) {
    return arrivalOf(run("###.......##/###.#####.##/S.M........G",
                         {goer("S", {0, 2}, {11, 2}, rule("valuation") + settings),
                          mover({2, 2}, "[[10, 2]]", "vanish", 0.25)}));
  };
  CHECK_THAT(byLoop(R"(, "window": 2)"), about(21));
  CHECK_THAT(byLoop(R"(, "window": 1)"), about(35));
}

TEST_CASE("Clipping searches less than replanning") {
  const std::string row(40, '.');
  const auto behind = [&](const std::string& name) {
    return run(row + "/" + row, {goer("S", {0, 0}, {39, 0}, rule(name)), R"({"id": "post", "at": [3, 0]})"});
  };
  const Simulation clipped = behind("clip");
  const Simulation replanned = behind("replan");
  CHECK(outcomeOf(clipped) == Outcome::arrived);
  CHECK(collisionsIn(clipped) == 0);
  CHECK(eventsOf(clipped, "S", "detour").size() == 1);
  CHECK(agentOf(clipped, "S").expanded + 20 < agentOf(replanned, "S").expanded);
}

TEST_CASE("Head-on, only SIPP finds the shelter, and the literal rule collides") {
  const Simulation literal = headOn(rule("known-route") + R"(, "literal": true)");
  CHECK_THAT(arrivalOf(literal), about(8));
  CHECK_THAT(eventsOf(literal, "S", "collision").at(0).time, about(3));
  CHECK(collisionsIn(literal) == 1);

  CHECK(outcomeOf(headOn(rule("known-route"))) == Outcome::noPath);
  CHECK(outcomeOf(headOn(rule("wait"))) == Outcome::noPath);
  CHECK_THAT(arrivalOf(headOn(rule("sipp"))), about(13));
  CHECK(collisionsIn(headOn(rule("sipp"))) == 0);
  const Simulation valuation = headOn(rule("valuation"));
  CHECK_THAT(arrivalOf(valuation), about(13));
  CHECK_THAT(eventsOf(valuation, "S", "plan").at(0).why, ContainsSubstring("falls back to SIPP"));
  CHECK(collisionsIn(headOn(rule("replan"))) == 1);
}

TEST_CASE("A head-on swap has no path") {
  for (const std::string& name : carefulRules) {
    CAPTURE(name);
    const Simulation simulation =
        run("S..G", {goer("S", {0, 0}, {3, 0}, rule(name)), mover({3, 0}, "[[0, 0]]", "park")});
    const bool reacts = name == "replan" || name == "clip";
    CHECK((reacts ? collisionsIn(simulation) > 0 : outcomeOf(simulation) == Outcome::noPath));
  }
}

TEST_CASE("Looping movers and goals that are blocked for ever end in an answer") {
  for (const std::string& name : carefulRules) {
    CAPTURE(name);
    const std::string agent = goer("S", {0, 0}, {6, 0}, rule(name));
    CHECK(outcomeOf(run("S.....G", {agent, mover({2, 0}, "[[3, 0]]", "loop")}, "", 300)) == Outcome::noPath);
    CHECK(outcomeOf(run("S.....G", {agent, mover({5, 0}, "[[6, 0]]", "park")})) == Outcome::noPath);
    CHECK(outcomeOf(run("S.....G", {agent, R"({"id": "post", "at": [3, 0]})"})) == Outcome::noPath);
    const Simulation crossing =
        run("S.....G/###.###/###.###/###.###", {agent, mover({3, 3}, "[[3, 0]]", "loop")});
    CHECK(outcomeOf(crossing) == (name == "known-route" ? Outcome::noPath : Outcome::arrived));
    CHECK(collisionsIn(crossing) == 0);
  }
  const Simulation crossed = run("S..G/....", {goer("S", {0, 0}, {3, 0}), mover({3, 1}, "[[3, 0]]", "loop")});
  CHECK_THAT(agentOf(crossed, "S").why, ContainsSubstring("keeps crossing the goal"));
}

TEST_CASE("Planners give way in the scene's order") {
  const Simulation simulation =
      run("#####.##/........", {goer("A", {0, 1}, {7, 1}), goer("B", {7, 1}, {0, 1})});
  CHECK_THAT(arrivalOf(simulation, "A"), about(7));
  CHECK_THAT(arrivalOf(simulation, "B"), about(12));
  CHECK(collisionsIn(simulation) == 0);
}

TEST_CASE("An earlier planner gives way when a later one has no other chance") {
  const Simulation simulation =
      run("##.#####/........", {goer("A", {0, 1}, {7, 1}), goer("B", {7, 1}, {0, 1})});
  CHECK_THAT(arrivalOf(simulation, "A"), about(12));
  CHECK_THAT(arrivalOf(simulation, "B"), about(7));
  CHECK(collisionsIn(simulation) == 0);
}

TEST_CASE("Nobody walks through a planner that has no path") {
  const Simulation stuck = run(".....#./.....#.", {goer("A", {0, 0}, {4, 0}), goer("B", {2, 0}, {6, 0})});
  CHECK(outcomeOf(stuck, "A") == Outcome::arrived);
  CHECK(outcomeOf(stuck, "B") == Outcome::noPath);
  CHECK(collisionsIn(stuck) == 0);

  const Simulation swap = run(".....", {goer("A", {0, 0}, {4, 0}), goer("B", {4, 0}, {0, 0})});
  CHECK(outcomeOf(swap, "A") == Outcome::noPath);
  CHECK(outcomeOf(swap, "B") == Outcome::noPath);
  CHECK(collisionsIn(swap) == 0);
}

TEST_CASE("A player in the way is walked round, or waited for where there is no room") {
  const std::string player = R"({"id": "P", "at": [3, 0], "speed": 1, "task": {"type": "player"}})";
  const Simulation round = run("S.....G/.......", {goer("S", {0, 0}, {6, 0}), player}, "", 10);
  CHECK_THAT(arrivalOf(round), about(4 + 2 * sqrt2));

  const Simulation waited =
      run("S.....G/###.###", {goer("S", {0, 0}, {6, 0}), player},
          R"("inputs": [{"tick": 600, "type": "steer", "agent": "P", "direction": [0, 1]}])", 20);
  CHECK(arrivalOf(waited) >= 15);
  CHECK(arrivalOf(waited) <= 15.5);
  CHECK(collisionsIn(waited) == 0);
  CHECK(eventsOf(waited, "S").size() <= 5);
}

TEST_CASE("A wide agent holds every cell under it") {
  const Simulation simulation =
      run("......./......./####.##/####.##",
          {goer("S", {0, 0}, {5, 0}, R"("size": 2)"), mover({4, 1}, "[[4, 3]]", "park", 0.25)});
  CHECK_THAT(arrivalOf(simulation), about(7));
  CHECK(collisionsIn(simulation) == 0);
}

TEST_CASE("Planners wait for a timed door") {
  const std::string door = R"("doors": [{"at": [3, 0], "timetable": {"closed": 5.005, "open": 2}}])";
  for (const std::string name : {"ignore", "wait", "replan", "clip", "valuation", "sipp"}) {
    CAPTURE(name);
    const Simulation simulation = run("S.....G", {goer("S", {0, 0}, {6, 0}, rule(name))}, door);
    CHECK_THAT(arrivalOf(simulation), about(9.005));
    CHECK_THAT(eventsOf(simulation, "S", "wait").at(0).why, ContainsSubstring("the door at (3, 0)"));
    CHECK(eventsOf(simulation, "S", "plan").size() == 1);
  }
  const std::string tooBrief = R"("doors": [{"at": [3, 0], "timetable": {"closed": 1, "open": 1.9}}])";
  CHECK(outcomeOf(run("S.....G", {goer("S", {0, 0}, {6, 0})}, tooBrief)) == Outcome::noPath);
}

TEST_CASE("A door opens on a click, blocks players until then, and never closes on anybody") {
  const auto click = [](int tick) {
    return say(R"({"tick": {}, "type": "signal", "key": "doors", "value": {"at": [3, 0]}})", tick);
  };
  const std::string door = R"("doors": [{"at": [3, 0]}], "inputs": )";
  const Simulation shut = run("S.....G", {goer("S", {0, 0}, {6, 0})}, door + "[]");
  CHECK(agentOf(shut, "S").why == "No path: a closed door shuts the way.");
  CHECK_THAT(arrivalOf(run("S.....G", {goer("S", {0, 0}, {6, 0})}, door + "[" + click(60) + "]")), about(7));

  const Simulation late =
      run("S.....G", {goer("S", {0, 0}, {6, 0})}, door + "[" + click(60) + "," + click(230) + "]");
  CHECK_THAT(arrivalOf(late), about(7));
  CHECK(late.stage().grid().tile({3, 0}).wall);

  const Simulation player =
      run(".......", {R"({"id": "P", "at": [0, 0], "task": {"type": "player"}})"},
          door + R"([{"tick": 0, "type": "steer", "agent": "P", "direction": [1, 0]}])", 3);
  CHECK(player.stage().positionOf(agentOf(player, "P")) == Vec{2, 0});
  CHECK(refusalOf(sceneOf("...", "[]", R"("doors": [{"at": [1, 0]}, {"at": [1, 0]}])")).field() ==
        "doors[1].at");
}

TEST_CASE("Crossing diagonals collide, unless collisions are switched off") {
  const std::vector agents{goer("A", {0, 0}, {1, 1}, rule("ignore")),
                           goer("B", {1, 0}, {0, 1}, rule("ignore"))};
  CHECK(collisionsIn(run("../..", agents)) == 1);
  CHECK(collisionsIn(run("../..", agents, R"("collisions": false)")) == 0);
}

TEST_CASE("A run is the same however its searches are spread over frames") {
  for (const std::string& name : carefulRules) {
    CAPTURE(name);
    const Simulation whole = overtaking(rule(name));
    Simulation sliced(whole.scene());
    for (std::int64_t budget = 9; !sliced.advanceTo(whole.tick(), budget);) budget = 9;
    CHECK(report(sliced) == report(whole));
  }
}

TEST_CASE("The diagram has a band wherever a mover holds the agent's way") {
  const Simulation simulation =
      run("S...G/##.##", {goer("S", {0, 0}, {4, 0}), mover({2, 0}, "[[2, 1]]", "park", 0.25)}, "", 0.5);
  const Agent& agent = agentOf(simulation, "S");
  const Value diagram = agent.behaviour->answer(simulation.stage(), agent, "diagram");
  CHECK(writeJson(diagram["line"]) == "[[0,0],[1,1],[4,1],[5,2],[6,3],[7,4]]");
  CHECK(writeJson(diagram["bands"]) == R"([{"agent":"M","boxes":[[0,4,1,2],[0,4,2,3]]}])");
}

TEST_CASE("Go waits for a moving shape that shuts the way, but not for ever") {
  const auto past = [](const std::string& through) {
    return run("S.....G/###.###/###.###/###.###", {goer("S", {0, 0}, {6, 0})},
               R"("shapes": [{"type": "circle", "at": [3, 0], "radius": 0.4, "speed": 0.4, "through": )" +
                   through + "}]");
  };
  const Simulation cleared = past("[[3, 3]]");
  CHECK(outcomeOf(cleared) == Outcome::arrived);
  CHECK(eventsOf(cleared, "S", "wait").size() == 1);
  const Simulation never = past("[[4, 0]]");
  CHECK(agentOf(never, "S").outcomeTime == 30);
  CHECK(agentOf(never, "S").why == "No path: a shape shuts the way.");
}
