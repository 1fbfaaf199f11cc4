#include "scenes.hpp"

namespace headoff::test {
namespace {

constexpr const char* idle = R"("type": "idle")";
constexpr const char* goesRight = R"("type": "go", "to": [4, 0])";

}  // namespace

TEST_CASE("A walker with no path steps aside for a mover, unless it ignores traffic") {
  const auto playWith = [](const std::string& rule) {
    const std::string cart =
        agentAt("cart", {5, 0}, R"("type": "route", "through": [[0, 0]])", R"("speed": 1)");
    const std::string walker =
        agentAt("a", {1, 0}, R"("type": "go", "to": [7, 0], "traffic": ")" + rule + "\"");
    return play(sceneOf("......#./##.#####", castOf({walker, cart})));
  };
  const Simulation careful = playWith("wait");
  CHECK(agentOf(careful, "a").outcomeTime == 0);
  CHECK(agentOf(careful, "a").why == "No path: the goal is walled in.");
  CHECK(eventsOf(careful, "a", "collision").empty());
  CHECK(eventsOf(careful, "cart", "collision").empty());
  CHECK(eventsOf(careful, "a", "detour").at(0).why ==
        R"(Has no way on, and steps aside to (2, 1), since "cart" would meet it at 3 s.)");
  CHECK(eventsOf(playWith("ignore"), "a", "collision").size() == 1);
}

TEST_CASE("A pursuer with no path for now shelters, and then makes its catch") {
  const std::string cart =
      agentAt("cart", {6, 0}, R"("type": "route", "through": [[0, 0]])", R"("speed": 1)");
  const std::string hunter =
      agentAt("a", {1, 0}, R"("type": "chase", "target": "t", "method": "sight", "traffic": "wait")");
  const std::string target = agentAt("t", {8, 0}, R"("type": "route", "through": [[9, 0]], "then": "loop")");
  const Simulation run = play(sceneOf("........../##.#######", castOf({hunter, target, cart})), 20);
  CHECK(eventsOf(run, "a", "collision").empty());
  CHECK(agentOf(run, "a").outcome == Outcome::caught);
}

TEST_CASE("A walker steps out from under a new wall, but not through an old one, nor when put down in one") {
  const auto paint = [](const char* cells) {
    return R"("inputs": [{"tick": 30, "type": "paint", "tile": "#", "cells": )" + std::string(cells) + "}]";
  };
  const std::string cast = castOf({agentAt("a", {0, 0}, goesRight)});
  const Simulation freed = play(sceneOf(".....", cast, paint("[[2, 0], [1, 0]]")));
  CHECK(eventsOf(freed, "a", "displaced").at(0).why ==
        "An obstacle is where it stands, at (2, 0), so it steps out to (3, 0).");
  CHECK(agentOf(freed, "a").outcome == Outcome::arrived);
  CHECK(agentOf(play(sceneOf(".....", cast, paint("[[1, 0], [2, 0], [3, 0]]"))), "a").why ==
        "No path: the start is inside a wall.");
  CHECK(agentOf(play(sceneOf("#..../.....", cast, paint("[[4, 1]]"))), "a").outcome == Outcome::noPath);
}

TEST_CASE("Nobody walks on into a wall that is painted on the end of its step") {
  for (const std::string task : {R"("type": "chase", "target": "t")", R"("type": "flee", "from": "f")"}) {
    CAPTURE(task);
    const std::string cast =
        castOf({agentAt("a", {1, 0}, task), agentAt("t", {8, 0}, idle), agentAt("f", {0, 0}, idle)});
    const Simulation run =
        play(sceneOf(".........", cast,
                     R"("inputs": [{"tick": 3, "type": "paint", "tile": "#", "cells": [[2, 0]]}])"),
             2);
    CHECK(run.stage().positionOf(agentOf(run, "a")).x < 1.5);
  }
}

TEST_CASE("A walker steps from under a slow mover that is put on it") {
  const std::string cart =
      agentAt("cart", {1, 0}, R"("type": "route", "through": [[2, 0]])", R"("speed": 0.1)");
  const Simulation run = play(sceneOf(openFloor(5, 2), castOf({agentAt("a", {0, 0}, goesRight)}),
                                      R"("inputs": [{"tick": 15, "type": "add", "agent": )" + cart + "}]"));
  CHECK(agentOf(run, "a").outcome == Outcome::arrived);
  CHECK(agentOf(run, "a").outcomeTime < 2);
}

TEST_CASE("A walker that replans finds the way round a player and one who has parked beside it") {
  const std::string walker = agentAt("a", {0, 1}, R"("type": "go", "to": [4, 1], "traffic": "replan")");
  for (const int side : {0, 2}) {
    CAPTURE(side);
    const std::string cast =
        castOf({walker, agentAt("p", {1, 1}, R"("type": "player")"), agentAt("parked", {0, side}, idle)});
    CHECK(agentOf(play(sceneOf(openFloor(5, 3), cast), 5), "a").outcome == Outcome::arrived);
  }
}

TEST_CASE("A drone flies over a tank, at the cost of its difficulty") {
  const auto playWith = [](const char* rows, const std::string& abilities, const std::string& rule = "sipp") {
    const std::string tank = agentAt("tank", {2, 0}, idle, R"("difficulty": {"fly": 3})");
    const std::string task = goesRight + (R"(, "traffic": ")" + rule + "\"");
    return play(sceneOf(
        rows, castOf({tank, agentAt("a", {0, 0}, task, R"("speed": 1, "abilities": )" + abilities)})));
  };
  for (const char* rule : {"sipp", "wait", "known-route", "valuation"}) {
    CAPTURE(rule);
    const Simulation run = playWith(".....", R"({"fly": 1})", rule);
    CHECK(agentOf(run, "a").outcomeTime == Approx(4 + 2));
    CHECK(eventsOf(run, "a", "collision").empty());
    CHECK(eventsOf(run, "a", "fly").size() == 1);
    CHECK(scoreOf(run, "a")["value"].number() == Approx(scoreOf(run, "a")["best"].number()));
  }
  CHECK(agentOf(playWith(".....", R"({"fly": 3})"), "a").outcomeTime == Approx(4));
  CHECK(agentOf(playWith(".....", R"({"jump": 9})"), "a").outcome == Outcome::noPath);
  CHECK(agentOf(playWith("...../.....", R"({"fly": 1})"), "a").outcomeTime == Approx(2 + 2 * sqrt2));
}

TEST_CASE("A scout jumps a crawler, and nobody taller") {
  const auto playWith = [](const char* body) {
    const std::string scout =
        agentAt("a", {0, 0}, R"("type": "probe", "to": [4, 0])", R"("abilities": {"jump": 1})");
    return play(sceneOf(".....", castOf({agentAt("other", {2, 0}, idle, body), scout})));
  };
  const Simulation run = playWith(R"("body": {"height": 0.4, "crouched": 0.4})");
  CHECK(agentOf(run, "a").outcome == Outcome::arrived);
  CHECK(eventsOf(run, "a", "jump").size() == 1);
  CHECK(agentOf(playWith(""), "a").outcome == Outcome::stuck);
}

TEST_CASE("A door on a painted wall says that it is of no use") {
  const Simulation run = play(sceneOf("..#..", "[]", R"("doors": [{"at": [2, 0], "open": true}])"));
  CHECK(run.stage().events()[0].why.starts_with("The door at (2, 0) is on a wall"));
}

}  // namespace headoff::test
