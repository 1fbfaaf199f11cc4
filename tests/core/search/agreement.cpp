// Seeded comparisons with a plain reference. The larger sweep runs in WebAssembly, in tests/wasm.
#include <catch2/catch_test_macros.hpp>
#include <functional>

#include "reference.hpp"
#include "search/best_first.hpp"
#include "search/terrain.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

const std::vector<std::string> palettes{".", ".", "3", ".29r", ".<>^v", "._=o3", ".x", ".uU"};

Grid anyMap(Random& random, int seed) {
  const int width = random.between(1, 13);
  const int height = random.between(1, 10);
  return scattered(random, width, height, palettes[seed % palettes.size()], allRules[seed % allRules.size()]);
}

void editAnywhere(Random& random, Grid& grid, int seed) {
  const Cell cell = anyCell(random, grid);
  const std::string tiles = palettes[seed % palettes.size()] + '#';
  grid.set(cell, tiles[random.below(static_cast<int>(tiles.size()))]);
}

bool isLegalPath(const Mobility& mobility, const PathResult& path, Cell from, Cell to) {
  const std::vector<Cell> cells = path.cells();
  return cells.front() == from && cells.back() == to && walkedCost(mobility, cells) < infinity;
}

}  // namespace

TEST_CASE("exact methods agree with the reference, for any unit, with edits between queries") {
  for (int seed = 0; seed < 600; ++seed) {
    Random random(seed);
    Grid grid = anyMap(random, seed);
    PathFinder finder(grid);
    SearchOptions options{.size = seed % 7 == 0 ? 2 + seed % 2 : 1};
    if (seed % 3 == 0) options.abilities.levels = {1, 2, ModeLevels::absent, ModeLevels::absent};
    if (options.size > 1) options.caution = 0;
    if (seed % 11 < 4) finder.prepare();
    const Mobility mobility(grid, options.abilities, options.size);
    for (int query = 0; query < 4; ++query) {
      const Cell from = anyCell(random, grid);
      const Cell to = anyCell(random, grid);
      const double best = plainCosts(mobility, from, options.caution)[grid.indexOf(to)];
      options.prepared = seed % 13 == 0;
      for (const Algorithm algorithm :
           {Algorithm::automatic, Algorithm::jps, Algorithm::astar, Algorithm::dijkstra}) {
        options.algorithm = algorithm;
        const PathResult path = finder.find(from, to, options);
        CAPTURE(seed, query, algorithm, best, path.cost, path.penalty);
        REQUIRE(same(path.cost + path.penalty, best));
        if (!path.hasPath()) continue;
        REQUIRE(isLegalPath(mobility, path, from, to));
        REQUIRE(same(walkedCost(mobility, path.cells()), path.cost));
      }
      editAnywhere(random, grid, seed);
    }
  }
}

TEST_CASE("inexact methods find a legal path whenever there is one, within their stated bounds") {
  for (int seed = 0; seed < 500; ++seed) {
    Random random(seed);
    const Grid grid = anyMap(random, seed);
    const Cell from = anyCell(random, grid);
    const Cell to = anyCell(random, grid);
    const Mobility mobility(grid);
    const double best = plainCosts(mobility, from, 4)[grid.indexOf(to)];
    PathFinder finder(grid);
    const auto check = [&](const SearchOptions& options, double bound) {
      const PathResult path = finder.find(from, to, options);
      CAPTURE(seed, options.algorithm, options.smooth, best, path.cost);
      REQUIRE(path.hasPath() == (best < infinity));
      if (!path.hasPath()) return;
      REQUIRE(isLegalPath(mobility, path, from, to));
      REQUIRE(path.cost >= distance(from.centre(), to.centre()) * grid.cheapestCost() - 1e-9);
      REQUIRE((bound == infinity || path.cost + path.penalty <= best * bound + 1e-7));
    };
    for (const Algorithm algorithm : {Algorithm::bfs, Algorithm::greedy}) check({algorithm}, infinity);
    for (int mistake = 1; mistake <= 4; ++mistake)
      check({.mistake = static_cast<Mistake>(mistake)}, infinity);
    for (const Heuristic heuristic :
         {Heuristic::octile, Heuristic::euclidean, Heuristic::chebyshev, Heuristic::zero}) {
      check({Algorithm::astar, heuristic}, 1);
    }
    check({Algorithm::astar, Heuristic::manhattan}, grid.rules().moves == 4 ? 1 : sqrt2);
    check({.algorithm = Algorithm::astar, .weight = 1.5}, 1.5);
    check({.weight = 3}, 3);
    check({Algorithm::theta}, 1);
    check({.algorithm = Algorithm::theta, .smooth = true}, 1);
    check({.smooth = true}, 1);
  }
}

TEST_CASE("avoided cells act as walls, and a partial path ends on the nearest cell, by the cheapest way") {
  for (int seed = 0; seed < 800; ++seed) {
    Random random(seed);
    const Grid grid = anyMap(random, seed);
    const Cell from = anyCell(random, grid);
    const Cell to = anyCell(random, grid);
    Grid walled = grid;
    SearchOptions options{.caution = 0};
    for (int count = seed % 3 * 4; count > 0; --count) options.avoid.push_back(anyCell(random, grid));
    for (const Cell cell : options.avoid) {
      if (cell != from) walled.set(cell, '#');
    }
    const std::vector<double> costs = plainCosts(Mobility(walled), from);
    PathFinder finder(grid);
    CAPTURE(seed);
    REQUIRE(same(finder.find(from, to, options).cost, costs[grid.indexOf(to)]));
    const std::vector<double> distances = finder.distancesFrom(from, options);
    REQUIRE(std::equal(costs.begin(), costs.end(), distances.begin(),
                       [](double a, double b) { return same(a, b); }));

    std::pair best(infinity, infinity);
    for (int node = 0; node < costs.size(); ++node) {
      const double gap = distance(grid.cellAt(node).centre(), to.centre());
      if (costs[node] < infinity) best = std::min(best, std::pair(gap, costs[node]));
    }
    options.partial = true;
    const PathResult path = finder.find(from, to, options);
    REQUIRE(same(path.cost, best.second));
    if (!path.hasPath()) continue;
    REQUIRE(distance(path.waypoints.back().centre(), to.centre()) == best.first);
    REQUIRE(path.status == (best.first == 0 ? PathStatus::found : PathStatus::partial));
  }
}

TEST_CASE("neither instalments, an observer nor earlier questions change a result") {
  struct Counter : SearchObserver {
    std::int64_t pops = 0;
    void onPop(const NodeValues& /*popped*/) override { ++pops; }
  };
  for (int seed = 0; seed < 400; ++seed) {
    Random random(seed);
    Grid grid = anyMap(random, seed);
    PathFinder used(grid);
    for (int edit = 0; edit < 3; ++edit) {
      used.find({0, 0}, anyCell(random, grid), {.prepared = edit == 2 && seed % 8 == 0});
      editAnywhere(random, grid, seed);
    }
    const Cell from = anyCell(random, grid);
    const Cell to = anyCell(random, grid);
    const SearchOptions options{
        .algorithm = static_cast<Algorithm>(seed % 7), .partial = seed % 3 == 0, .trace = true};
    Counter counter;
    used.setObserver(&counter);
    used.begin(from, to, options);
    for (std::int64_t budget = 1; !used.advance(budget); budget = 1) used.connected(from, to);
    const PathResult stepped = used.result();
    const PathResult whole = PathFinder(grid).find(from, to, options);
    CAPTURE(seed);
    REQUIRE(stepped.waypoints == whole.waypoints);
    REQUIRE(stepped.visited == whole.visited);
    REQUIRE(stepped.frontier == whole.frontier);
    REQUIRE(stepped.expanded == whole.expanded);
    REQUIRE(counter.pops == whole.expanded);
  }
}

TEST_CASE("landmarks hold the true costs") {
  for (int seed = 0; seed < 60; ++seed) {
    Random random(seed);
    const Grid grid =
        scattered(random, 19, 14, seed % 4 == 0 ? ".29r" : ".", allRules[seed % allRules.size()]);
    PathFinder finder(grid);
    finder.prepare();
    const std::vector<Cell> landmarks = finder.preparation().landmarks;
    REQUIRE(landmarks.size() == 16);
    const std::vector<double> costs = plainCosts(Mobility(grid), landmarks[seed % 16]);
    int wrong = 0;
    for (int node = 0; node < costs.size(); ++node) {
      wrong += same(finder.landmarkDistance(seed % 16, grid.cellAt(node)), costs[node]) ? 0 : 1;
    }
    CAPTURE(seed);
    REQUIRE(wrong == 0);
  }
}

TEST_CASE("components follow edits exactly, and seldom label the map again") {
  int labellings = 0;
  constexpr int maps = 20;
  constexpr int edits = 40;
  for (int seed = 0; seed < maps; ++seed) {
    Random random(seed);
    Grid grid = scattered(random, 61 + seed % 7, 5, ".", allRules[seed % allRules.size()]);
    Terrain terrain(grid, {}, 1);
    for (int edit = 0; edit < edits; ++edit) {
      const Cell cell = anyCell(random, grid);
      grid.set(cell, grid.symbol(cell) == '#' ? '.' : '#');
      terrain.refresh();
      const Cell from = anyCell(random, grid);
      if (!terrain.canStand(from)) continue;
      const std::vector<double> costs = plainCosts(Mobility(grid), from);
      int wrong = 0;
      for (int node = 0; node < costs.size(); ++node) {
        const bool joined = terrain.componentOf(grid.cellAt(node)) == terrain.componentOf(from);
        wrong += joined == (costs[node] < infinity) ? 0 : 1;
      }
      CAPTURE(seed, edit);
      REQUIRE(wrong == 0);
    }
    labellings += terrain.components().labellings();
  }
  CHECK(labellings < maps * edits / 5);
}

TEST_CASE("the open list pops in exact order, whatever the width of its buckets") {
  for (const double width : {0.0, 1.0 / 256, 0.3, 50.0}) {
    Random random(7);
    OpenList open;
    NodeTable nodes;
    open.clear(width);
    std::vector<OpenEntry> waiting;
    OpenEntry last{};
    for (NodeId node = 0; node < 3000 || !waiting.empty();) {
      if (node < 3000 && (waiting.empty() || random.chance(0.53))) {
        const double spread = random.chance(0.1) ? 9 : 0.25;
        const double priority = std::abs(last.priority + spread * random.between(-1, 8));
        waiting.push_back({priority, 1.0 * random.below(3), node, static_cast<std::uint32_t>(node)});
        nodes.open(node, waiting.back().cost, noNode);
        open.push(priority, waiting.back().cost, node++);
        continue;
      }
      const auto first = std::min_element(waiting.begin(), waiting.end(), std::mem_fn(&OpenEntry::precedes));
      last = open.pop(nodes);
      REQUIRE(last.node == first->node);
      waiting.erase(first);
    }
    CHECK(open.pop(nodes).node == noNode);
  }
}
