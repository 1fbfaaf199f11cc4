#include "sim/timeline.hpp"

#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "support/runs.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

Scene busyScene() {
  return readScene(sceneOf("............/..##....#.../..#.....#.../......3...../............", R"([
      {"id": "thief", "at": [0, 0], "speed": 3, "task": {"type": "route", "through": [[11, 0], [11, 4]], "then": "loop"}},
      {"id": "guard", "at": [0, 4], "speed": 1, "task": {"type": "chase", "target": "thief", "method": "sight"}},
      {"id": "walker", "at": [5, 2], "speed": 0.7, "task": {"type": "go", "to": [11, 2], "algorithm": "astar"}},
      {"id": "you", "at": [4, 4], "task": {"type": "player"}}])"));
}

Value randomEdit(Random& random) {
  const int x = random.below(12);
  const int y = random.below(5);
  const char* agent = std::array{"thief", "guard", "walker", "you"}[random.below(4)];
  switch (random.below(5)) {
    case 0:
      return parseJson(say(R"({"type": "place", "agent": "{}", "at": [{}, {}]})", agent, x, y));
    case 1:
      return parseJson(
          say(R"({"type": "steer", "agent": "you", "direction": [{}, {}]})", x % 3 - 1, y % 3 - 1));
    case 2:
      return parseJson(say(R"({"type": "change", "agent": "{}", "fields": {"speed": {}}})", agent, y + 1));
    default:
      return parseJson(say(R"({"type": "paint", "tile": "{}", "cells": [[{}, {}]]})",
                           std::array{"#", ".", "4"}[random.below(3)], x, y));
  }
}

Value replayed(const Scene& scene, int tick) {
  Simulation fresh(readScene(parseJson(writeJson(writeScene(scene)))));
  std::int64_t budget = Simulation::unlimited;
  fresh.advanceTo(tick, budget);
  return report(fresh);
}

void goTo(Timeline& timeline, int tick) {
  timeline.seek(tick);
  timeline.work();
}

}  // namespace

TEST_CASE("After any edits, seeks and undos, a timeline is exactly a replay of its scene") {
  for (int seed = 1; seed <= 6; ++seed) {
    Random random(seed);
    Timeline timeline(busyScene());
    std::vector<Scene> history;
    for (int action = 0; action < 60; ++action) {
      const int choice = random.below(10);
      if (choice < 5) {
        history.push_back(timeline.scene());
        timeline.edit(randomEdit(random));
      } else if (choice < 9) {
        timeline.seek(choice == 5 ? random.below(300) : timeline.targetTick() + random.below(25));
      } else if (!history.empty()) {
        timeline.revise(history.back());
        history.pop_back();
      }
      // A small budget leaves work unfinished when the next action comes.
      timeline.work(random.chance(0.5) ? 8 : Simulation::unlimited);
      if (action % 10 != 9) continue;
      while (!timeline.work(15)) {
      }
      CAPTURE(seed, action);
      REQUIRE(report(timeline.simulation()) == replayed(timeline.scene(), timeline.targetTick()));
    }
  }
}

TEST_CASE("An edit at the start changes the scene, and a later one is recorded") {
  Timeline timeline(busyScene());
  timeline.edit(parseJson(R"({"type": "paint", "tile": "#", "cells": [[1, 1]]})"));
  goTo(timeline, 30);
  timeline.edit(parseJson(R"({"type": "paint", "tile": "#", "cells": [[0, 1]]})"));
  timeline.edit(parseJson(R"({"type": "place", "agent": "you", "at": [5, 4]})"));
  const Value written = writeScene(timeline.scene());
  CHECK(written["map"]["rows"].items()[1].text() == ".###....#...");
  CHECK(written["inputs"].items().size() == 2);

  const Value restarted = writeScene(baked(timeline.scene()));
  CHECK(restarted["map"]["rows"].items()[1].text() == "####....#...");
  CHECK(restarted["agents"].items()[3]["at"].cell() == Cell{4, 4});
  CHECK_FALSE(restarted.has("inputs"));
}

TEST_CASE("A bad edit changes nothing") {
  Timeline timeline(busyScene());
  goTo(timeline, 10);
  const Value before = writeScene(timeline.scene());
  for (const char* edit :
       {R"({"type": "paint", "tile": "?", "cells": [[0, 0]]})",
        R"({"type": "place", "agent": "nobody", "at": [0, 0]})",
        R"({"type": "add", "agent": {"id": "you", "at": [0, 0]}})", R"({"type": "put", "key": "map"})",
        R"({"type": "change", "agent": "you", "fields": {"speed": -1}})", R"({"type": "dance"})"}) {
    CHECK_THROWS_AS(timeline.edit(parseJson(edit)), Error);
  }
  CHECK(writeScene(timeline.scene()) == before);
}

TEST_CASE("Removing a target ends the chase, and at the start leaves its pursuer standing") {
  const Value removal = parseJson(R"({"type": "remove", "agent": "thief"})");
  Timeline running(busyScene());
  goTo(running, 10);
  running.edit(removal);
  running.work();
  CHECK(agentOf(running.simulation(), "guard").outcome == Outcome::missed);

  Timeline atStart(busyScene());
  atStart.edit(removal);
  CHECK(atStart.scene().written["agents"].items().front()["id"].text() == "guard");
  CHECK_FALSE(atStart.scene().written["agents"].items().front().has("task"));
}

TEST_CASE("Dragging a caught target away starts the chase again") {
  Timeline timeline(readScene(sceneOf("........", R"([{"id": "t", "at": [2, 0]},
      {"id": "p", "at": [0, 0], "speed": 1, "task": {"type": "chase", "target": "t", "method": "sight"}}])")));
  goTo(timeline, 200);
  CHECK(timeline.endTick() == 90);
  timeline.edit(parseJson(R"({"type": "place", "agent": "t", "at": [7, 0]})"));
  goTo(timeline, 240);
  CHECK(agentOf(timeline.simulation(), "p").running());
  goTo(timeline, 600);
  CHECK(eventsOf(timeline.simulation(), "p", "catch").size() == 2);
}

TEST_CASE("A list of edits is made in order, or not at all") {
  const Value edits = parseJson(R"([
      {"type": "add", "agent": {"id": "new", "at": [1, 1]}},
      {"type": "change", "agent": "guard", "fields": {"task": {"type": "chase", "target": "new"}}},
      {"type": "steer", "agent": "you", "direction": [1, 0]},
      {"type": "remove", "agent": "you"},
      {"type": "place", "agent": "new", "at": [2, 0]}])");
  for (const int tick : {0, 20}) {
    Timeline together(busyScene());
    Timeline apart(busyScene());
    goTo(together, tick);
    goTo(apart, tick);
    CHECK_THROWS_AS(together.edit(Value(edits).push(edits.items().front())), Error);
    together.edit(edits);
    for (const Value& edit : edits.items()) {
      apart.edit(edit);
      apart.work();
    }
    goTo(together, 200);
    goTo(apart, 200);
    CHECK(report(together.simulation()) == report(apart.simulation()));
    CHECK(report(together.simulation()) == replayed(together.scene(), 200));
  }
}

TEST_CASE("A run that goes on past its end keeps the report that a replay gives") {
  const Value scene = sceneOf(".....", R"([{"id": "a", "at": [0, 0], "task": {"type": "go", "to": [2, 0]}}])",
                              R"("doors": [{"at": [4, 0], "timetable": {"closed": 0.7, "open": 0.7}}])");
  Timeline timeline(readScene(scene));
  goTo(timeline, 200);
  CHECK(report(timeline.simulation())["time"].number() == 0.5);
  CHECK(report(timeline.simulation()) == report(play(scene, 200.0 / 60)));

  timeline.edit(parseJson(R"({"type": "place", "agent": "a", "at": [1, 0]})"));
  goTo(timeline, 400);
  CHECK(report(timeline.simulation()) == report(play(writeScene(timeline.scene()), 400.0 / 60)));
}
