// Bidirectional A*, IDA*, HPA* and D* Lite, beside the plain reference.
#include <catch2/catch_test_macros.hpp>

#include "reference.hpp"
#include "search/further/dstar_lite.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

constexpr std::array furtherAlgorithms{Algorithm::bidirectional, Algorithm::ida, Algorithm::hpa};

// A seeded map with some kind of ground and some rule of movement, and a unit to walk it.
struct SeededWorld {
  explicit SeededWorld(int seed)
      : random(seed),
        palette(std::array{".", "3", ".29r", ".<>^v", "._=o3", ".x", ".uU"}[seed % 7]),
        grid(scattered(random, 1 + seed % 13, 1 + seed % 11, palette, allRules[seed % allRules.size()])),
        unit{.size = seed % 8 == 0 ? 2 : 1, .clusterSize = 2 + seed % 6} {
    if (seed % 3 == 0) unit.abilities.levels = {1, 2, ModeLevels::absent, ModeLevels::absent};
    if (unit.size > 1) unit.caution = 0;
  }

  Mobility mobility() const { return Mobility(grid, unit.abilities, unit.size); }
  Cell anywhere() { return anyCell(random, grid); }
  double best(Cell from, Cell to) const {
    return plainCosts(mobility(), from, unit.caution)[grid.indexOf(to)];
  }
  Cell edit() {
    const Cell cell = anywhere();
    const std::string tiles = palette + "#.";
    grid.set(cell, tiles[random.below(static_cast<int>(tiles.size()))]);
    return cell;
  }

  Random random;
  std::string palette;
  Grid grid;
  SearchOptions unit;
};

void repairInInstalments(DStarLite& planner) {
  for (bool isDone = false; !isDone;) {
    Budget budget = 3;
    isDone = planner.repair(budget);
  }
}

}  // namespace

TEST_CASE("bidirectional A* and IDA* are exact, and HPA* loses no path, with edits between queries") {
  int found = 0;
  for (int seed = 0; seed < 500; ++seed) {
    SeededWorld world(seed);
    PathFinder finder(world.grid);
    for (int query = 0; query < 4; ++query, world.edit()) {
      const Cell from = world.anywhere();
      const Cell to = world.anywhere();
      const double best = world.best(from, to);
      SearchOptions options = world.unit;
      options.heuristic = std::array{Heuristic::automatic, Heuristic::zero, Heuristic::chebyshev}[query % 3];
      for (const Algorithm algorithm : furtherAlgorithms) {
        options.algorithm = algorithm;
        const PathResult path = finder.find(from, to, options);
        CAPTURE(seed, query, algorithm, best, path.cost, path.penalty);
        REQUIRE(path.hasPath() == (best < infinity));
        REQUIRE_FALSE(path.gaveUp);
        if (!path.hasPath()) continue;
        ++found;
        REQUIRE((path.waypoints.front() == from && path.waypoints.back() == to));
        REQUIRE(same(walkedCost(world.mobility(), path.cells()), path.cost));
        REQUIRE((algorithm == Algorithm::hpa || same(path.cost + path.penalty, best)));
      }
      // Clusters that were kept over the edits give what new ones do.
      const PathResult kept = finder.find(from, to, options);
      const PathResult fresh = PathFinder(world.grid).find(from, to, options);
      REQUIRE((kept.waypoints == fresh.waypoints && kept.expanded == fresh.expanded));
    }
  }
  CHECK(found > 2000);
}

TEST_CASE("the further searches heed avoided cells, partial paths, weights and a caller's heuristic") {
  for (int seed = 0; seed < 300; ++seed) {
    SeededWorld world(seed);
    const Cell from = world.anywhere();
    const Cell to = world.anywhere();
    PathFinder finder(world.grid);
    // It never overestimates, but is far from consistent.
    const OwnHeuristic patchy = [&](Cell cell, Cell goal) {
      return (cell.x + cell.y) % 3 == 0
                 ? world.grid.cheapestCost() * 0.99 * distance(cell.centre(), goal.centre())
                 : 0;
    };
    SearchOptions options = world.unit;
    options.partial = true;
    if (seed % 2 == 0) options.avoid = {world.anywhere(), world.anywhere()};
    const PathResult best = finder.find(from, to, options);
    options.weight = seed % 3 == 1 ? 1.5 : 1;
    if (seed % 3 == 2) options.ownHeuristic = &patchy;
    for (const Algorithm algorithm : furtherAlgorithms) {
      options.algorithm = algorithm;
      const PathResult path = finder.find(from, to, options);
      CAPTURE(seed, algorithm, best.cost, path.cost);
      REQUIRE(path.status == best.status);
      if (!path.hasPath()) continue;
      REQUIRE(distance(path.waypoints.back().centre(), to.centre()) ==
              distance(best.waypoints.back().centre(), to.centre()));
      REQUIRE(path.cost + path.penalty >= best.cost + best.penalty - 1e-7);
      if (algorithm == Algorithm::hpa) continue;
      REQUIRE(path.cost + path.penalty <= options.weight * (best.cost + best.penalty) + 1e-7);
    }
  }
}

TEST_CASE("a budget changes nothing in a further search, and is never overdrawn") {
  const Grid grid = drawn("S...#......./..#.#.####../..#...#..3../..#####.>.../.........#.G");
  for (const Algorithm algorithm : furtherAlgorithms) {
    const SearchOptions options{.algorithm = algorithm, .clusterSize = 3};
    const PathResult whole = PathFinder(grid).find(cellWith(grid, 'S'), cellWith(grid, 'G'), options);
    PathFinder finder(grid);
    finder.begin(cellWith(grid, 'S'), cellWith(grid, 'G'), options);
    int instalments = 1;
    for (Budget budget = 1; !finder.advance(budget); budget = 1, ++instalments) REQUIRE(budget == 0);
    CHECK(instalments >= whole.expanded);
    CHECK(finder.result().waypoints == whole.waypoints);
    CHECK(finder.result().expanded == whole.expanded);
    CHECK(finder.result().algorithm == algorithm);
  }
}

TEST_CASE("HPA* crosses a border where only a diagonal or a one-way tile does") {
  const SearchOptions options{.algorithm = Algorithm::hpa, .clusterSize = 2};
  const Grid diagonal = drawn("S#####/#.####/##.###/###.##/####.#/#####G", {8, Corners::always});
  CHECK(same(PathFinder(diagonal).find({0, 0}, {5, 5}, options).cost, 5 * sqrt2));
  const Grid oneWay = drawn("S<<<<</.>>>>G", {4});
  CHECK(PathFinder(oneWay).find({0, 0}, {5, 1}, options).cost == 6);
}

TEST_CASE("D* Lite agrees with the reference after every edit and every move") {
  int found = 0;
  for (int seed = 0; seed < 400; ++seed) {
    SeededWorld world(seed);
    const Cell start = world.anywhere();
    const Cell goal = world.anywhere();
    DStarLite planner(KnownMap::whole(world.grid, world.unit), start, goal);
    for (int turn = 0; turn < 16; ++turn) {
      // A copy is a checkpoint, which the original's repairs must leave alone.
      DStarLite copy = planner;
      repairInInstalments(planner);
      repairInInstalments(copy);
      const std::vector<Cell> path = planner.path();
      CAPTURE(seed, turn);
      REQUIRE((copy.path() == path && copy.expanded() == planner.expanded()));
      if (planner.start() != goal) REQUIRE(same(planner.cost(), world.best(planner.start(), goal)));
      if (path.size() > 1) {
        ++found;
        double penalty = 0;
        for (const Cell cell : std::span(path).subspan(1))
          penalty += world.unit.caution * world.grid.tile(cell).danger;
        REQUIRE(same(walkedCost(world.mobility(), path) + penalty, planner.cost()));
      }
      if (turn % 2 == 0) planner.moveTo(path.size() > 2 ? path[1] : world.anywhere());
      for (int edits = 0; edits <= turn % 3; ++edits) {
        const Cell edited = world.edit();
        planner.learn(edited, world.grid.symbol(edited));
      }
    }
  }
  CHECK(found > 1500);
}

TEST_CASE("under fog D* Lite rules out no real path, and is exact once it has seen everything") {
  for (int seed = 0; seed < 200; ++seed) {
    SeededWorld world(seed);
    const Cell start = world.anywhere();
    const Cell goal = world.anywhere();
    if (start == goal) continue;
    const double best = world.best(start, goal);
    DStarLite planner(KnownMap::blank(world.grid, world.unit), start, goal);
    CAPTURE(seed);
    for (int index = 0; index < std::ssize(world.grid.symbols()); ++index) {
      const Cell cell = world.grid.cellAt(index);
      planner.learn(cell, world.grid.symbol(cell));
      repairInInstalments(planner);
      REQUIRE((best == infinity || planner.cost() < infinity));
    }
    REQUIRE(same(planner.cost(), best));
  }
}
