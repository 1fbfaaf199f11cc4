#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "maps.hpp"
#include "pursuit/best_possible.hpp"
#include "search/path_finder.hpp"
#include "traffic/traffic_view.hpp"

using namespace headoff;
using namespace headoff::test;
using Catch::Matchers::WithinAbs;

namespace {

// The first sampled time at which the pursuer can stand in a cell that is within reach of the target.
double sampledCatch(const Grid& grid, Cell from, double speed, const Route& target) {
  const std::vector<double> costs = walkingCosts(grid, from);
  for (int sample = 0; sample * 0.01 <= target.endTime(); ++sample) {
    const double time = sample * 0.01;
    const Vec at = target.positionAt(time);
    const Cell cell = nearestCell(at);
    if (distance(cell.centre(), at) <= catchRadius && costs[grid.indexOf(cell)] / speed <= time) return time;
  }
  return infinity;
}

}  // namespace

TEST_CASE("the earliest catch is found in mid-step") {
  const Grid grid = gridOf("........./##.######/##.######/##.######");
  const Route target = alongRow(grid, {0, 0}, 8);
  TerrainCache cache;
  const CatchProblem problem{Mobility(grid), 1.3, {{2, 3}, 0}, target};
  CHECK_THAT(bestCatchTime(problem, cache).finish(), WithinAbs(1.9272, 1e-4));

  const Route cutShort = routeInHindsight(target, 0, 1.5);
  CHECK(cutShort.waypoints().back() == Waypoint{{1.5, 0}, 1.5});
  CHECK(bestCatchTime({Mobility(grid), 1.3, {{2, 3}, 0}, cutShort}, cache).finish() == infinity);
}

TEST_CASE("a catch through traffic waits for a timed door") {
  const Grid grid = openGrid(6, 1);
  const Route target({{{5, 0}, 0}});
  const TrafficState state{.doors = {{.at = {2, 0}, .closedFor = 5, .openFor = 5}}};
  ReservationTable table;
  const TrafficView traffic(state, table, {.mobility = Mobility(grid)});
  const auto search = searchThroughTraffic({Mobility(grid), 1, {{0, 0}, 0}, target}, traffic);
  CHECK(framesFor(*search, 16, 20) >= 5);
  CHECK_THAT(search->catchTime(), WithinAbs(8.5, 1e-6));
  CHECK(Route(search->route()).positionAt(4) == Vec{1, 0});
}

TEST_CASE("a catch search gives a walk that catches, and no sampled catch is sooner") {
  // Cell by cell, by jump points, and by tables of moves.
  const auto [side, palette] =
      GENERATE(table<int, std::string>({{16, "......#3<"}, {64, "......#"}, {64, ".....#3"}}));
  Random random(side + palette.size());
  int catches = 0;
  for (int trial = 0; trial < 12; ++trial) {
    const Grid grid = randomGrid(random, side, palette);
    const Cell from = anyFloor(random, grid);
    const Cell origin = anyFloor(random, grid);
    const PathResult path = PathFinder(grid).find(origin, anyFloor(random, grid));
    if (!path.hasPath()) continue;
    const Route target(timeWalk({origin.centre(), 0}, path.cells(), Mobility(grid), 1), Ending::vanish);
    const CatchProblem problem{Mobility(grid), 2, {from.centre(), 0}, target};
    TerrainCache cache;
    const auto search = searchOnOpenRoads(problem, cache);
    framesFor(*search, 5, 30);
    CAPTURE(side, palette, trial);
    CHECK(search->catchTime() == bestCatchTime(problem, cache).finish());
    CHECK(search->catchTime() <= sampledCatch(grid, from, 2, target) + 1e-9);
    if (search->catchTime() == infinity) continue;
    ++catches;
    const Vec pursuer = Route(search->route()).positionAt(search->catchTime());
    CHECK(distance(pursuer, target.positionAt(search->catchTime())) <= catchRadius + 1e-6);
  }
  CHECK(catches >= 5);
}
