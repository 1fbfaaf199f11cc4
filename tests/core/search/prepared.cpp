#include <catch2/catch_test_macros.hpp>

#include "reference.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

// As tests/wasm/search-agreement.test.ts makes it. About a fifth of it is wall.
Grid speckled(const char* patches) {
  std::string symbols;
  for (int y = 0; y < 60; ++y) {
    for (int x = 0; x < 70; ++x) {
      symbols += (x * x * y + y * y * 3 + x * 7) % 97 % 5 == 0 ? '#' : patches[(x / 16 + y / 16 * 3) % 4];
    }
  }
  return {70, 60, symbols};
}

std::int64_t digestOfAnswers(PathFinder& finder) {
  std::int64_t digest = 0;
  for (int query = 0; query < 40; ++query) {
    const PathResult path = finder.find({query, query * 7 % 60}, {69 - query, query * 13 % 60});
    digest += path.expanded;
    for (const Cell cell : path.waypoints)
      digest = (digest * 31 + std::int64_t{cell.y} * 70 + cell.x) % 1000003;
  }
  return digest;
}

}  // namespace

TEST_CASE("shortcuts agree with the reference under each rule, also after walls, mud, danger and arrows") {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    Grid grid = scattered(random, seed % 2 == 0 ? 67 : 21, 19, seed % 3 == 0 ? "3" : ".",
                          allRules[seed % allRules.size()]);
    PathFinder finder(grid);
    finder.prepare();
    for (int round = 0; round < 2; ++round) {
      const Cell from = anyCell(random, grid);
      const std::vector<double> costs = plainCosts(Mobility(grid), from, 4);
      for (int query = 0; query < 12; ++query) {
        const Cell to = anyCell(random, grid);
        const PathResult path = finder.find(from, to);
        CAPTURE(seed, round, query);
        REQUIRE(same(path.cost + path.penalty, costs[grid.indexOf(to)]));
        if (!path.hasPath()) continue;
        REQUIRE((path.waypoints.front() == from && path.waypoints.back() == to));
        REQUIRE(same(walkedCost(Mobility(grid), path.cells()), path.cost));
      }
      for (int edit = 0; edit < 15; ++edit) {
        const Cell cell = anyCell(random, grid);
        if (grid.tile(cell).isOpen()) grid.set(cell, "#9x>"[seed % 4]);
      }
    }
  }
}

TEST_CASE("shortcuts keep to a budget, heed avoided cells, and serve until an edit lies on their path") {
  Grid grid = speckled("....");
  PathFinder finder(grid);
  const Cell from{1, 0};
  const Cell to{68, 58};
  const PathResult unprepared = finder.find(from, to);
  finder.prepare();
  const PathResult prepared = finder.find(from, to);
  REQUIRE(prepared.status == PathStatus::found);
  CHECK(same(prepared.cost, unprepared.cost));
  CHECK(prepared.expanded < unprepared.expanded / 2);

  finder.begin(from, to);
  std::int64_t instalments = 1;
  for (std::int64_t budget = 1; !finder.advance(budget); budget = 1) ++instalments;
  CHECK(instalments == prepared.expanded);
  CHECK(finder.result().waypoints == prepared.waypoints);

  const Cell onTheWay = prepared.waypoints[prepared.waypoints.size() / 2];
  const PathResult around = finder.find(from, to, {.avoid = {onTheWay}});
  CHECK(std::ranges::count(around.cells(), onTheWay) == 0);
  grid.set({69, 0}, '#');
  CHECK(finder.find(from, to).expanded == prepared.expanded);
  grid.set(onTheWay, '#');
  CHECK(same(finder.find(from, to).cost, around.cost));
  CHECK(same(PathFinder(grid).find(from, to).cost, around.cost));
}

// The same figures stand in tests/wasm/search-agreement.test.ts.
TEST_CASE("rough and prepared maps give the very paths that they give in WebAssembly") {
  const Grid rough = speckled(".234");
  PathFinder onRough(rough);
  CHECK(digestOfAnswers(onRough) == 523306);
  const Grid even = speckled("....");
  PathFinder onEven(even);
  onEven.prepare();
  CHECK(digestOfAnswers(onEven) == 600455);
}
