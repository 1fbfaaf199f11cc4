#include "chases.hpp"
#include "maps.hpp"
#include "pursuit/catch_search.hpp"

using namespace headoff;
using namespace headoff::test;

TEST_CASE("a crawling pursuer plans against a racing loop in little work") {
  const Grid grid = openGrid(20, 20);
  const std::vector<Cell> lap{{15, 15}, {16, 15}, {17, 15}, {16, 15}, {15, 15}};
  const Route target(timeWalk({{15, 15}, 0}, lap, Mobility(grid), 1000), Ending::loop);
  TerrainCache cache;
  const auto search = searchOnOpenRoads({Mobility(grid), 0.001, {{0, 15}, 0}, target}, cache);
  CHECK(framesFor(*search, 100, 100) < 10);
  CHECK_THAT(search->catchTime(), Catch::Matchers::WithinAbs(14500, 0.005));
}

TEST_CASE("a long route is arranged within the budget") {
  const Grid grid = openGrid(4000, 1);
  const Route target = alongRow(grid, {1, 0}, 3998);
  TerrainCache cache;
  const auto search = searchOnOpenRoads({Mobility(grid), 2, {{0, 0}, 0}, target}, cache);
  CHECK(framesFor(*search, 100, 20) >= 40);
  CHECK(search->catchTime() == 0.5);
}

TEST_CASE("on ground that costs next to nothing, nobody thinks without end") {
  Value scene = sceneOf(emptyMap(8, 8), "[" + thief("[0, 0]", 1000, R"("type": "wander")") + "]");
  scene.set("map", Value(scene["map"]).set("legend", parseJson(R"({".": {"cost": 0.001}})", "legend")));
  const Simulation run = play(scene, 1);
  CHECK(agentOf(run, "thief").searches > 50);
  CHECK(run.stage().trackOf(agentOf(run, "thief")).size() < 1500);
}
