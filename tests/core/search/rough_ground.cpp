#include <catch2/catch_test_macros.hpp>

#include "reference.hpp"
#include "search/terrain.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

void paintPatch(Random& random, Grid& grid, const std::string& tiles, int longestSide) {
  const Cell corner = anyCell(random, grid);
  const int right = std::min(grid.width(), corner.x + random.between(1, longestSide));
  const int bottom = std::min(grid.height(), corner.y + random.between(1, longestSide));
  const char tile = tiles[random.below(static_cast<int>(tiles.size()))];
  for (int y = corner.y; y < bottom; ++y) {
    for (int x = corner.x; x < right; ++x) grid.set({x, y}, tile);
  }
}

// Overlapping patches of several costs, with a few walls over them.
Grid patchwork(Random& random, int width, int height, MoveRules rules) {
  std::string rows(width, '.');
  for (int y = 1; y < height; ++y) rows += '/' + std::string(width, '.');
  Grid grid = drawn(rows, rules);
  for (int patches = random.between(1, 9); patches > 0; --patches) paintPatch(random, grid, ".239r", 16);
  for (int walls = random.below(20); walls > 0; --walls) paintPatch(random, grid, "#", 1 + walls % 3);
  return grid;
}

std::vector<float> scaledCosts(const Grid& grid, double factor) {
  std::vector<float> costs(grid.symbols().size());
  for (int node = 0; node < costs.size(); ++node)
    costs[node] = static_cast<float>(factor * grid.costAt(grid.cellAt(node)));
  return costs;
}

Grid withWalls(Grid grid, const std::vector<Cell>& walls, Cell spared) {
  for (const Cell cell : walls) {
    if (cell != spared) grid.set(cell, '#');
  }
  return grid;
}

}  // namespace

TEST_CASE("jumps over patches of ground agree with the reference, with edits, avoided cells and own costs") {
  for (int seed = 0; seed < 150; ++seed) {
    Random random(seed);
    Grid grid = patchwork(random, 23, 17, allRules[seed % allRules.size()]);
    if (seed % 7 == 0) grid.setCosts(scaledCosts(grid, 1.1));
    PathFinder finder(grid);
    if (seed % 9 == 0) finder.prepare();
    for (int round = 0; round < 2; ++round) {
      const Cell from = anyCell(random, grid);
      SearchOptions options{Algorithm::jps};
      for (int count = seed % 4 == 0 ? 6 : 0; count > 0; --count)
        options.avoid.push_back(anyCell(random, grid));
      const Grid walled = withWalls(grid, options.avoid, from);
      const std::vector<double> costs = plainCosts(Mobility(walled), from);
      for (int query = 0; query < 5; ++query) {
        const Cell to = anyCell(random, grid);
        const PathResult path = finder.find(from, to, options);
        CAPTURE(seed, round, query);
        REQUIRE(same(path.cost, costs[grid.indexOf(to)]));
        if (!path.hasPath()) continue;
        REQUIRE(path.algorithm == Algorithm::jps);
        REQUIRE(same(walkedCost(Mobility(walled), path.cells()), path.cost));
      }
      paintPatch(random, grid, ".29r#", 4);
    }
  }
}

TEST_CASE("the borders between costs follow edits exactly") {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    Grid grid = patchwork(random, 1 + seed % 11, 1 + seed % 7, {});
    Terrain terrain(grid, {}, 1);
    for (int edit = 0; edit < 4; ++edit) {
      int wrong = 0;
      for (int node = 0; node < grid.symbols().size(); ++node) {
        const Cell cell = grid.cellAt(node);
        const bool isBorder =
            grid.tile(cell).isOpen() && std::ranges::any_of(moveOffsets, [&](Cell move) {
              return grid.tile(cell + move).isOpen() && grid.costAt(cell + move) != grid.costAt(cell);
            });
        wrong += terrain.borders().rows()[cell] == isBorder ? 0 : 1;
        wrong += terrain.borders().columns()[{cell.y, cell.x}] == isBorder ? 0 : 1;
      }
      CAPTURE(seed, edit);
      REQUIRE(wrong == 0);
      paintPatch(random, grid, ".2#", 2);
      terrain.refresh();
    }
  }
}

TEST_CASE("one slow cell costs auto only a few nodes, and patches a fraction of those of A*") {
  Grid grid(96, 96, std::string(std::size_t{96} * 96, '.'));
  for (int y = 0; y < 80; ++y) grid.set({50, y}, '#');
  grid.set({20, 20}, '3');
  PathFinder finder(grid);
  const auto shareOfAStar = [&] {
    const PathResult jumped = finder.find({2, 5}, {93, 9});
    const PathResult stepped = finder.find({2, 5}, {93, 9}, {Algorithm::astar});
    CHECK(same(jumped.cost, stepped.cost));
    return static_cast<double>(jumped.expanded) / static_cast<double>(stepped.expanded);
  };
  CHECK(shareOfAStar() < 0.02);
  for (int node = 0; node < 96 * 96; ++node) {
    const Cell cell = grid.cellAt(node);
    if (grid.symbol(cell) != '#') grid.set(cell, ".234"[(cell.x / 32 + 2 * (cell.y / 32)) % 4]);
  }
  CHECK(shareOfAStar() < 0.15);
}

TEST_CASE("A* runs where jumps would be wrong or slower") {
  const auto ran = [](const char* rows, const SearchOptions& options = {}) {
    const Grid grid = drawn(rows);
    return PathFinder(grid).find({0, 0}, {4, 0}, options).algorithm;
  };
  const char* muddy = "............3/.............";
  CHECK(ran(muddy) == Algorithm::jps);
  CHECK(ran(muddy, {.weight = 2}) == Algorithm::astar);
  CHECK(ran(muddy, {.heuristic = Heuristic::manhattan}) == Algorithm::astar);
  CHECK(ran(muddy, {.size = 2}) == Algorithm::astar);
  for (const char* rows : {".....>", ".....x", ".....u"})
    CHECK(ran(rows, {Algorithm::jps}) == Algorithm::astar);
  CHECK(ran(".2.3.4") == Algorithm::astar);
  CHECK(ran(".2.3.4", {Algorithm::jps}) == Algorithm::jps);
}

TEST_CASE("jumps stay exact where costs are too great for sums to tie") {
  Legend legend = standardLegend();
  legend['9'].cost = 999999.7;
  legend['3'].cost = 0.3;
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Grid grid(20, 12, std::string(240, '.'), allRules[seed % allRules.size()], legend);
    for (int patch = 0; patch < 6; ++patch) paintPatch(random, grid, "239", 9);
    for (int y = 0; y < 12; ++y) {
      for (int x = 4; x <= 4 + seed % 4; ++x) grid.set({x, y}, '9');
    }
    PathFinder finder(grid);
    const double best = finder.find({0, 3}, {19, seed % 12}, {Algorithm::dijkstra}).cost;
    CAPTURE(seed);
    REQUIRE(same(finder.find({0, 3}, {19, seed % 12}, {Algorithm::jps}).cost, best, 1e-6));
  }
}
