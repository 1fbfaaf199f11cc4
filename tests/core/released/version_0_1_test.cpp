// A program as version 0.1 taught it, under that version's header names. It must go on compiling unchanged.
#include <catch2/catch_test_macros.hpp>

#include "base/error.hpp"
#include "base/json.hpp"
#include "scene/scene.hpp"
#include "search/best_first.hpp"
#include "search/graph_finder.hpp"
#include "search/path_finder.hpp"
#include "sim/report.hpp"
#include "sim/simulation.hpp"
#include "world/grid.hpp"
#include "world/map_format.hpp"
#include "world/movingai.hpp"

namespace {

struct Doubling {
  double estimate(headoff::NodeId number) { return number > 100 ? headoff::infinity : 0; }
  bool isGoal(headoff::NodeId number) { return number == 100; }
  void expand(headoff::Expansion from, auto reach) {
    reach(from.node + 1, from.cost + 1);
    reach(from.node * 2, from.cost + 1);
  }
};

struct PopCounter : headoff::SearchObserver {
  int pops = 0;
  void onPop(const headoff::NodeValues& /*popped*/) override { ++pops; }
};

}  // namespace

TEST_CASE("0.1 searches one's own data") {
  Doubling space;
  headoff::BestFirst search;
  REQUIRE(search.run(space, 1));
  CHECK(search.pathTo(search.goal()) == std::vector<headoff::NodeId>{1, 2, 3, 6, 12, 24, 25, 50, 100});
}

TEST_CASE("0.1 searches a grid in instalments") {
  const headoff::Value map = headoff::readMovingAiMap("type octile\nheight 1\nwidth 4\nmap\n....\n");
  headoff::Grid grid = headoff::readMap(map, 100);
  headoff::PathFinder finder(grid);
  PopCounter counter;
  finder.setObserver(&counter);
  finder.begin({0, 0}, {3, 0}, {.algorithm = headoff::Algorithm::astar});
  std::int64_t budget = 2;
  CHECK_FALSE(finder.advance(budget));
  budget = 2;
  CHECK(finder.advance(budget));
  CHECK(finder.result().cost == 3);
  CHECK(counter.pops == 4);
  CHECK(headoff::whyInexact(grid, {}).empty());
  CHECK_THROWS_AS(grid.set({9, 9}, '#'), headoff::Error);
}

TEST_CASE("0.1 searches a graph read from JSON") {
  const headoff::Graph graph(headoff::parseJson(R"({"nodes": ["a", 7], "edges": [{"from": "a", "to": 7}]})"));
  headoff::GraphFinder finder(graph);
  CHECK(finder.find(graph.numberOf("a", "from"), graph.numberOf(7, "to")).cost == 1);
  CHECK(graph.numberOf(headoff::Value(7), "to") == 1);
  CHECK(finder.whyInexact({}).empty());
}

TEST_CASE("0.1 plays a scene") {
  headoff::Simulation simulation(headoff::parseScene(R"({"format": 1, "map": {"rows": ["....."]},
    "agents": [{"id": "a", "at": [0, 0], "task": {"type": "go", "to": [4, 0]}}]})"));
  std::int64_t budget = 1000;
  CHECK(simulation.advanceTo(1, budget));
  simulation.run(60);
  CHECK(headoff::writeJson(headoff::report(simulation)["agents"]["a"]["time"]) == "1");
}
