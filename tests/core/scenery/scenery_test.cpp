#include <algorithm>
#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "base/text.hpp"
#include "search/diffusion.hpp"
#include "search/flow_field.hpp"
#include "space/sight.hpp"
#include "support/runs.hpp"

using namespace headoff;
using namespace headoff::test;
using Catch::Approx;

namespace {

Grid mixedGrid(Random& random, int trial) {
  const std::string tiles = "........##_37<v";
  std::string symbols;
  for (int cell = 0; cell < 63; ++cell) symbols += tiles[random.below(static_cast<int>(tiles.size()))];
  return {9, 7, symbols, {trial % 4 == 3 ? 4 : 8, static_cast<Corners>(trial % 3)}};
}

// Bellman and Ford's method, over forward steps.
std::vector<double> plainCostsTo(const Mobility& mobility, Cell goal) {
  const Grid& grid = mobility.grid();
  std::vector<double> costs(grid.symbols().size(), infinity);
  if (mobility.canStand(goal)) costs[grid.indexOf(goal)] = 0;
  for (std::vector<double> before; before != costs;) {
    before = costs;
    for (int index = 0; index < static_cast<int>(costs.size()); ++index) {
      if (!mobility.canStand(grid.cellAt(index))) continue;
      mobility.forEachStep(grid.cellAt(index), [&](Cell to, double cost) {
        costs[index] = std::min(costs[index], cost + costs[grid.indexOf(to)]);
      });
    }
  }
  return costs;
}

std::vector<double> plainSweep(const Mobility& mobility, Cell goal, const std::vector<double>& before) {
  const Grid& grid = mobility.grid();
  std::vector<double> after(before.size());
  for (int index = 0; index < static_cast<int>(after.size()); ++index) {
    const Cell cell = grid.cellAt(index);
    if (!mobility.canStand(cell)) continue;
    for (int move = 0; move < 4; ++move) {
      const Cell next = cell + moveOffsets[move];
      if (mobility.canStep(cell, next)) after[index] += 0.99 * before[grid.indexOf(next)] / 4;
    }
    if (cell == goal) after[index] = 1;
  }
  return after;
}

std::string floorOf(int width, int height) {
  std::string rows(width, '.');
  for (int y = 1; y < height; ++y) rows += "/" + std::string(width, '.');
  return rows;
}

std::string fieldAgent(const char* id, Cell at, Cell to, const char* more = "") {
  return "{" + say(R"("id": "{}", "at": [{}, {}], "speed": 4, "task": )", id, at.x, at.y) + "{" +
         say(R"("type": "field", "to": [{}, {}]{})", to.x, to.y, more) + "}}";
}

constexpr const char* byScent = R"(, "method": "diffusion")";

// Advances in the smallest slices, as a slow page would.
std::string hashInSlices(const Value& scene, int lastTick) {
  Simulation simulation(readScene(scene));
  for (std::int64_t budget = 1; !simulation.advanceTo(lastTick, budget);) budget = 1;
  return runHash(simulation.stage());
}

}  // namespace

TEST_CASE("A flow field has the costs of a plain reference, and its arrows walk them") {
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const Grid grid = mixedGrid(random, trial);
    const Mobility mobility(grid, trial % 5 == 0 ? Abilities{{1, -1, -1, -1}} : Abilities{},
                            trial % 7 == 0 ? 2 : 1);
    const Cell goal = grid.cellAt(random.below(63));
    const FlowField field = flowFieldTo(mobility, goal);
    const std::vector<double> expected = plainCostsTo(mobility, goal);
    for (int index = 0; index < 63; ++index) {
      const std::vector<Cell> path = field.pathFrom(grid.cellAt(index));
      double walked = path.empty() || path.back() != goal ? infinity : 0;
      for (std::size_t step = 1; step < path.size(); ++step)
        walked += mobility.stepCost(path[step - 1], path[step]);
      CAPTURE(trial, index);
      REQUIRE(field.distance(grid.cellAt(index)) == Approx(expected[index]));
      REQUIRE(walked == Approx(expected[index]));
    }
  }
}

TEST_CASE("Diffusion equals a plain double-buffered sweep, through an edit") {
  Random random(2);
  for (int trial = 0; trial < 20; ++trial) {
    Grid grid = mixedGrid(random, trial);
    const Mobility mobility(grid);
    const Cell goal = grid.cellAt(random.below(63));
    Diffusion field(mobility, goal);
    std::vector<double> expected = plainSweep(mobility, goal, std::vector<double>(63));
    for (int sweep = 0; sweep < 24; ++sweep) {
      if (sweep == 12) grid.set(grid.cellAt(random.below(63)), trial % 2 == 0 ? '#' : '.');
      field.sweep(mobility);
      expected = plainSweep(mobility, goal, expected);
    }
    for (int index = 0; index < 63; ++index)
      REQUIRE(field.scent(grid.cellAt(index)) == Approx(expected[index]));
  }
}

TEST_CASE("Agents with one goal share one flow field, and each walks the cheapest way") {
  const Simulation run =
      play(sceneOf("S.#...G/..#.#../..3.#../.......",
                   "[" + fieldAgent("a", {0, 0}, {6, 0}) + "," + fieldAgent("b", {0, 3}, {6, 0}) + "]"));
  CHECK(agentOf(run, "a").outcomeTime * 4 == Approx(10.2426).margin(1e-4));
  CHECK(agentOf(run, "b").outcome == Outcome::arrived);
  CHECK(agentOf(run, "a").searches == 1);
  CHECK(agentOf(run, "b").searches == 0);
  const Value marks = scores(run.stage());
  for (const Value& score : marks.items()) CHECK(score["value"].number() == Approx(score["best"].number()));
}

TEST_CASE("Both fields lead round a wall drawn on the way, and give up on a goal that is walled in") {
  for (const char* method : {"", byScent}) {
    CAPTURE(method);
    const std::string agents = "[" + fieldAgent("a", {0, 0}, {6, 0}, method) + "]";
    const Value scene =
        sceneOf(floorOf(7, 3), agents,
                R"("inputs": [{"tick": 20, "type": "paint", "tile": "#", "cells": [[4, 0], [4, 1]]}])");
    const Simulation run = play(scene);
    CHECK(agentOf(run, "a").outcome == Outcome::arrived);
    const std::vector<Waypoint> track = run.stage().trackOf(agentOf(run, "a"));
    CHECK(std::any_of(track.begin(), track.end(), [](const Waypoint& stop) { return stop.at == Vec{4, 2}; }));
    CHECK(hashInSlices(scene, run.tick()) == runHash(run.stage()));
    CHECK(agentOf(play(sceneOf(".....#./.....##", agents)), "a").outcome == Outcome::noPath);
  }
}

TEST_CASE("A scent ignores mud, and the score says what that cost") {
  const Value score =
      scores(play(sceneOf("S999G/.....", "[" + fieldAgent("a", {0, 0}, {4, 0}, byScent) + "]")).stage())
          .items()[0];
  CHECK(score["best"].number() == Approx(2 + 2 * sqrt2));
  CHECK(score["value"].number() > 15);
}

TEST_CASE("A scent dies out in a very long corridor, and the agent says so") {
  const Simulation run =
      play(sceneOf(floorOf(700, 1), "[" + fieldAgent("a", {0, 0}, {699, 0}, byScent) + "]"));
  CHECK(agentOf(run, "a").outcome == Outcome::stuck);
}

TEST_CASE("Shapes block the cells that they overlap, until the last one over a cell is gone") {
  const std::string wall = R"({"type": "rectangle", "at": [2.3, 0.5], "width": 0.1, "height": 2})";
  const std::string disc = R"({"type": "circle", "at": [2, 0], "radius": 0.4})";
  const Value scene =
      sceneOf(floorOf(5, 3), R"([{"id": "a", "at": [0, 0], "task": {"type": "go", "to": [4, 0]}}])",
              R"("shapes": [)" + wall + "," + disc + R"(], "inputs": [
                                {"tick": 600, "type": "put", "key": "shapes", "value": [)" +
                  disc + R"(]},
                                {"tick": 660, "type": "put", "key": "shapes"}])");
  const Simulation both = play(scene, 9);
  CHECK(both.stage().grid().count(Grid::solid) == 2);
  CHECK(both.stage().trackOf(agentOf(both, "a"))[3].at == Vec{2, 2});
  CHECK(play(scene, 10.5).stage().grid().count(Grid::solid) == 1);
  CHECK(play(scene).stage().grid().count(Grid::solid) == 0);
}

TEST_CASE("A moving shape keeps its speed, comes back, and waits for an agent in its way") {
  const std::string shapes =
      R"("shapes": [{"type": "circle", "at": [0, 0], "radius": 0.4, "through": [[6, 0]], "speed": 2}])";
  const auto coveredAt = [&](const char* agents, double time) {
    Simulation run(readScene(sceneOf(floorOf(7, 1), agents, shapes)));
    std::int64_t budget = Simulation::unlimited;
    run.advanceTo(static_cast<int>(time * ticksPerSecond), budget);
    return run.stage().grid().symbols().find(Grid::solid);
  };
  CHECK(coveredAt("[]", 2) == 4);
  CHECK(coveredAt("[]", 5.5) == 1);
  CHECK(coveredAt(R"([{"id": "a", "at": [3, 0]}])", 5.5) == 2);
}

TEST_CASE("No walker is ever under a moving shape") {
  Simulation run(readScene(exampleScene("moving-shapes")));
  while (!run.finished() && run.tick() < 3000) {
    std::int64_t budget = Simulation::unlimited;
    run.advanceTo(run.tick() + 1, budget);
    const Vec at = run.stage().positionOf(agentOf(run, "walker"));
    if (run.stage().grid().tile(nearestCell(at)).wall) FAIL("covered in tick " << run.tick());
  }
  CHECK(agentOf(run, "walker").outcome == Outcome::arrived);
}

TEST_CASE("Bad shapes and graphs are refused at the field at fault") {
  const auto fault = [](const std::string& more) {
    const Error error = refusalOf(sceneOf(floorOf(5, 3), "[]", more));
    return error.code() + " " + error.field();
  };
  CHECK(fault(R"("shapes": [{"type": "circle", "at": [1, 1]}])") == "invalid shapes[0].radius");
  CHECK(fault(R"("shapes": [{"type": "polygon", "at": [1, 1], "points": [[0, 0], [1, 1]]}])") ==
        "invalid shapes[0].points");
  CHECK(fault(R"("shapes": [{"type": "polygon", "at": [1, 1], "points": [[0, 0], [1, 1], [1e9, 0]]}])") ==
        "invalid shapes[0].points[2]");
  CHECK(
      fault(
          R"("shapes": [{"type": "circle", "at": [1, 1], "radius": 256}, {"type": "circle", "at": [1, 1], "radius": 9}])") ==
      "limit shapes");
  CHECK(fault(R"("graph": {"nodes": ["a"]})") == "invalid graph.nodes[0].at");
  CHECK(fault(R"("graph": {"nodes": [{"id": "a", "at": [9, 0]}]})") == "invalid graph.nodes[0].at");
  CHECK(fault(R"("graph": {"nodes": [{"id": "a", "at": [0, 0]}], "to": "b"})") == "invalid graph.to");
  CHECK(fault(R"("graph": {"algorithm": "jps"})") == "invalid graph.algorithm");
}

TEST_CASE("A scene's graph is searched along its one-way edges, and again after an edit") {
  const std::string graph =
      R"({"nodes": [{"id": "a", "at": [0, 0]}, {"id": "b", "at": [4, 0]}, {"id": "c", "at": [4, 3]}],
    "edges": [{"from": "a", "to": "b", "twoWay": true}, {"from": "b", "to": "c", "twoWay": true}, {"from": "a", "to": "c"}], )";
  const Simulation run = play(sceneOf(floorOf(5, 4), "[]",
                                      R"("graph": )" + graph + R"("from": "a", "to": "c"},
    "inputs": [{"tick": 5, "type": "put", "key": "graph", "value": )" +
                                          graph + R"("from": "c", "to": "a"}}])"));
  REQUIRE(run.stage().events().size() == 2);
  CHECK(writeJson(run.stage().events()[0].details) == R"({"path":["a","c"],"cost":5})");
  CHECK(writeJson(run.stage().events()[1].details) == R"({"path":["c","b","a"],"cost":7})");
}

TEST_CASE("A walker that hides is seen in fewer cells than one without caution") {
  const auto cellsInSight = [](double caution) {
    Value scene = exampleScene("out-of-sight");
    Value spy = scene["agents"].items()[0];
    spy.set("task", Value(spy["task"]).set("caution", caution));
    const Simulation run = play(scene.set("agents", Value::list({spy, scene["agents"].items()[1]})));
    REQUIRE(agentOf(run, "spy").outcome == Outcome::arrived);
    const Vec eye = run.stage().positionOf(agentOf(run, "sentry"));
    const std::vector<Waypoint> track = run.stage().trackOf(agentOf(run, "spy"));
    return std::count_if(track.begin(), track.end(), [&](const Waypoint& stop) {
      return distance(eye, stop.at) <= 7 && hasLineOfSight(run.stage().grid(), eye, stop.at);
    });
  };
  CHECK(cellsInSight(0) > 10);
  CHECK(cellsInSight(4) == 0);
}
