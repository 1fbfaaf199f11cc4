#include "chases.hpp"
#include "maps.hpp"
#include "pursuit/best_possible.hpp"
#include "search/path_finder.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

// The first sampled time at which the pursuer can be within reach, at a cell or at a sampled point of a step.
double sampledCatchWithin(const CatchProblem& problem, double until, double interval) {
  const Grid& grid = problem.mobility.grid();
  const std::vector<double> costs = walkingCosts(grid, nearestCell(problem.start.at));
  const int radius = static_cast<int>(problem.reach) + 2;
  for (int sample = 0; sample * interval <= until; ++sample) {
    const double time = sample * interval;
    const Vec at = problem.target.positionAt(time);
    bool catches = false;
    for (int index = 0; index < (2 * radius + 1) * (2 * radius + 1); ++index) {
      const Cell cell =
          nearestCell(at) + Cell{index % (2 * radius + 1) - radius, index / (2 * radius + 1) - radius};
      if (!grid.contains(cell) || costs[grid.indexOf(cell)] > time * problem.speed) continue;
      catches = catches || distance(cell.centre(), at) <= problem.reach;
      problem.mobility.forEachStep(cell, [&](Cell to, double cost) {
        const double share = std::min(1.0, (time * problem.speed - costs[grid.indexOf(cell)]) / cost);
        catches = catches || distance(cell.centre() + (to - cell).centre() * share, at) <= problem.reach;
      });
    }
    if (catches) return time;
  }
  return infinity;
}

void checkAgainstSamples(const CatchProblem& problem, double until, double interval) {
  TerrainCache cache;
  const auto search = searchOnOpenRoads(problem, cache);
  framesFor(*search, 1000, 1000);
  CHECK(search->catchTime() <= sampledCatchWithin(problem, until, interval) + 1e-9);
  if (search->catchTime() == infinity) return;
  const Vec pursuer = Route(search->route()).positionAt(search->catchTime());
  CHECK(distance(pursuer, problem.target.positionAt(search->catchTime())) <= problem.reach + 1e-6);
}

}  // namespace

TEST_CASE("every method catches at its reach") {
  const std::string method = everyMethod();
  const double reach = GENERATE(0.0, 0.2, 3.0);
  CAPTURE(method, reach);
  const Simulation run = chase(emptyMap(12, 1), thief("[10, 0]", 1, stands),
                               guard("[0, 0]", 2, method, say(R"(, "reach": {})", reach)));
  checkCatch(run, (10 - reach) / 2);
  CHECK(scoreOf(run)["verdict"].text() == "As early as possible.");
}

TEST_CASE("a long reach catches across a wall") {
  checkCatch(
      chase("......#.", thief("[7, 0]", 1, stands), guard("[0, 0]", 1, "earliest", R"(, "reach": 2.5)")),
      4.5);
  checkMiss(
      chase("......#.", thief("[7, 0]", 1, stands), guard("[0, 0]", 1, "earliest", R"(, "reach": 1.5)")),
      "within 1.5 cells");
}

TEST_CASE("with any reach, the catch search gives a walk that catches, and no sampled catch is sooner") {
  const int side = GENERATE(16, 64);
  const double reach = GENERATE(0.1, 1.0, 2.5, 7.0);
  Random random(side);
  for (int trial = 0; trial < 4; ++trial) {
    const Grid grid = randomGrid(random, side, "......#");
    const Cell from = anyFloor(random, grid);
    const Cell origin = anyFloor(random, grid);
    const PathResult path = PathFinder(grid).find(origin, anyFloor(random, grid));
    if (!path.hasPath()) continue;
    const Route target(timeWalk({origin.centre(), 0}, path.cells(), Mobility(grid), 1), Ending::vanish);
    CAPTURE(side, reach, trial);
    checkAgainstSamples({Mobility(grid), 2, {from.centre(), 0}, target, reach}, target.endTime(), 0.1);
  }
}

TEST_CASE("skipping the laps of a fast loop loses no catch") {
  const Grid grid = openGrid(12, 12);
  const std::vector<Cell> lap{{4, 4}, {5, 4}, {6, 5}, {6, 6}, {5, 6}, {4, 5}, {4, 4}};
  const Route target(timeWalk({{4, 4}, 0}, lap, Mobility(grid), 40), Ending::loop);
  Random random(3);
  for (int trial = 0; trial < 8; ++trial) {
    const Cell from = anyFloor(random, grid);
    CAPTURE(trial);
    checkAgainstSamples({Mobility(grid), 0.4, {from.centre(), 0}, target, trial % 2 == 0 ? 0.5 : 1}, 30,
                        0.011);
  }
}
