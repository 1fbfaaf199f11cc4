#include <catch2/catch_test_macros.hpp>
#include <sstream>

#include "base/error.hpp"
#include "reference.hpp"
#include "scene/graph_format.hpp"
#include "scene/map_format.hpp"
#include "scene/movingai.hpp"
#include "search/graph_finder.hpp"
#include "support/files.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

constexpr MoveRules pastOneWall{8, Corners::one};
constexpr MoveRules betweenWalls{8, Corners::always};
constexpr MoveRules fourMoves{4};

PathResult pathAcross(const Grid& grid, const SearchOptions& options = {}) {
  return PathFinder(grid).find(cellWith(grid, 'S'), cellWith(grid, 'G'), options);
}

// Whether every exact method gives this cost, also on a prepared map.
bool allCost(double cost, const Grid& grid, Cell from, Cell to, SearchOptions options = {}) {
  PathFinder finder(grid);
  for (const Algorithm algorithm :
       {Algorithm::dijkstra, Algorithm::astar, Algorithm::jps, Algorithm::automatic}) {
    options.algorithm = algorithm;
    if (!same(finder.find(from, to, options).cost, cost, 1e-4)) return false;
  }
  finder.prepare();
  return same(finder.find(from, to, options).cost, cost, 1e-4);
}

bool allCost(double cost, const std::string& rows, MoveRules rules = {}) {
  const Grid grid = drawn(rows, rules);
  return allCost(cost, grid, cellWith(grid, 'S'), cellWith(grid, 'G'));
}

std::string complaintAbout(std::string_view mapFile) {
  try {
    readMovingAiMap(mapFile);
  } catch (const Error& error) {
    return error.code() + ": " + error.what();
  }
  return "";
}

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

struct Problem {
  Cell from;
  Cell to;
  double length = 0;
};

std::vector<Problem> readProblems(const std::string& scenario) {
  std::istringstream text(scenario.substr(scenario.find('\n')));
  std::vector<Problem> problems;
  std::string unused;
  for (Problem next; text >> unused >> unused >> unused >> unused >> next.from.x >> next.from.y >>
                     next.to.x >> next.to.y >> next.length;) {
    problems.push_back(next);
  }
  REQUIRE(problems.size() >= 100);
  return problems;
}

}  // namespace

TEST_CASE("diagonals obey the corner rule") {
  CHECK(allCost(infinity, "S#/#G"));
  CHECK(allCost(infinity, "S#/#G", pastOneWall));
  CHECK(allCost(1.4142, "S#/#G", betweenWalls));
  CHECK(allCost(2, "S#/.G"));
  CHECK(allCost(1.4142, "S#/.G", pastOneWall));
  CHECK(allCost(4.4142, "...G/.#../S..#"));
}

TEST_CASE("jumps stop at walls, under each rule") {
  for (const MoveRules rules : allRules) CHECK(allCost(infinity, "S.#.G", rules));
  CHECK(allCost(5.4142, "S.#../..#../....G"));
  CHECK(allCost(4.8284, "S.#../..#../....G", pastOneWall));
  CHECK(allCost(6, "S.#../..#../....G", fourMoves));
}

TEST_CASE("terrain costs count once, and a cheap road is noticed") {
  CHECK(allCost(2.5, "S....G/rrrrrr", fourMoves));
  CHECK(allCost(7, "S222G/.###./.....", fourMoves));
  CHECK(allCost(8, "S999G/.###./.....", fourMoves));
  CHECK(allCost(10.2426, "S.#...G/..#.#../..3.#../......."));
  CHECK(allCost(12, "S.#...G/..#.#../..3.#../.......", fourMoves));
  CHECK(allCost(9.4142, "S.#...G/..#.#../....#../......."));
}

TEST_CASE("a 20 by 15 map with a bent wall, under each rule") {
  for (const auto& [rules, cost] :
       {std::pair(MoveRules{}, 12.8284), {betweenWalls, 9.6569}, {fourMoves, 14}}) {
    Grid grid(20, 15, std::string(300, '.'), rules);
    for (int y = 1; y <= 5; ++y) grid.set({2, y}, '#');
    for (int y = 5; y <= 7; ++y) grid.set({4, y}, '#');
    grid.set({3, 8}, '#');
    CHECK(allCost(cost, grid, {0, 0}, {4, 8}));
  }
}

TEST_CASE("every method goes straight, and says how it ended") {
  for (int algorithm = 0; algorithm <= static_cast<int>(Algorithm::theta); ++algorithm) {
    const SearchOptions options{static_cast<Algorithm>(algorithm)};
    CAPTURE(algorithm);
    const PathResult straight = pathAcross(drawn("S.......G/........."), options);
    CHECK((straight.cost == 8 && straight.waypoints == std::vector<Cell>{{0, 0}, {8, 0}}));
    const Grid grid = drawn("..#.");
    PathFinder finder(grid);
    const PathResult stay = finder.find({1, 0}, {1, 0}, options);
    CHECK((stay.status == PathStatus::found && stay.cost == 0 && stay.cells().size() == 1));
    CHECK(finder.find({0, 0}, {2, 0}, options).status == PathStatus::goalBlocked);
    CHECK(finder.find({2, 0}, {0, 0}, options).status == PathStatus::startBlocked);
    const PathResult walledIn = finder.find({0, 0}, {3, 0}, options);
    CHECK(
        (walledIn.status == PathStatus::unreachable && walledIn.cost == infinity && walledIn.expanded == 0));
  }
}

TEST_CASE("straight lines cut no wall, no forbidden corner and no other ground") {
  for (const SearchOptions& options : {SearchOptions{.smooth = true}, SearchOptions{Algorithm::theta}}) {
    for (const MoveRules rules : allRules)
      CHECK(pathAcross(drawn(".#G/S..", rules), options).waypoints.size() > 2);
    CHECK(same(pathAcross(drawn("S..../...../....G"), options).cost, std::sqrt(20)));
    CHECK(pathAcross(drawn("S#./.../..G"), options).waypoints.size() == 3);
    CHECK(pathAcross(drawn("S#./.../..G", pastOneWall), options).waypoints.size() == 2);
    CHECK(pathAcross(drawn("S..../..9../....G"), options).waypoints.size() > 2);
  }
}

TEST_CASE("a big agent needs a wide gap") {
  Grid grid = drawn("..#../...../..#../..#..", fourMoves);
  CHECK(allCost(infinity, grid, {0, 0}, {3, 0}, {.size = 2}));
  grid.set({2, 2}, '.');
  CHECK(allCost(5, grid, {0, 0}, {3, 0}, {.size = 2}));
}

TEST_CASE("a prepared map never answers from before an edit") {
  Grid grid = drawn("S...G/.....", fourMoves);
  PathFinder finder(grid);
  finder.prepare();
  grid.set({2, 0}, '#');
  CHECK(finder.find({0, 0}, {4, 0}).cost == 6);
  CHECK_FALSE(finder.preparation().landmarks.empty());
  finder.prepare();
  grid.set({2, 0}, '.');
  CHECK(finder.find({0, 0}, {4, 0}).cost == 4);
  CHECK(finder.preparation().landmarks.empty());
}

TEST_CASE("an unfinished search keeps to its budget, and starts again after an edit") {
  Grid grid = drawn("S...G/.....", fourMoves);
  PathFinder finder(grid);
  finder.begin({0, 0}, {4, 0}, {Algorithm::astar});
  std::int64_t budget = 3;
  CHECK((!finder.advance(budget) && budget == 0));
  grid.set({1, 0}, '#');
  budget = 100;
  CHECK((finder.advance(budget) && finder.result().cost == 6));
}

TEST_CASE("danger and exposure steer a path, but take no time") {
  const PathResult around = pathAcross(drawn("SxxG/....", fourMoves));
  CHECK((around.cost == 5 && around.penalty == 0));
  const PathResult through = pathAcross(drawn("SxxG/....", fourMoves), {.caution = 1});
  CHECK((through.cost == 3 && through.penalty == 1));
  const PathResult seen = pathAcross(drawn("S..G/....", fourMoves), {.exposed = {{1, 0}, {2, 0}, {2, 1}}});
  CHECK((seen.cost == 3 + 2 && seen.penalty == 4));
}

TEST_CASE("whyInexact speaks exactly for the searches that can go wrong, and each mistake does") {
  for (int mistake = 0; mistake <= 4; ++mistake) {
    const SearchOptions options{.mistake = static_cast<Mistake>(mistake)};
    int dearer = 0;
    for (int seed = 0; seed < 40; ++seed) {
      Random random(seed);
      const Grid grid = scattered(random, 12, 9, ".3", {});
      PathFinder finder(grid);
      dearer += same(finder.find({0, 0}, {11, 6}, options).cost, finder.find({0, 0}, {11, 6}).cost) ? 0 : 1;
    }
    CHECK((dearer > 0) == (mistake > 0));
    CHECK(whyInexact(drawn("."), options).empty() == (mistake == 0));
  }
  CHECK(has(whyInexact(drawn("."), {.heuristic = Heuristic::manhattan}), "up to 41% more"));
  CHECK(has(whyInexact(drawn("."), {.weight = 1.5}), "up to 50% more"));
  CHECK(whyInexact(drawn(".", fourMoves), {.heuristic = Heuristic::manhattan}).empty());
  CHECK(whyInexact(drawn(".", fourMoves), {Algorithm::bfs}).empty());
  CHECK_FALSE(whyInexact(drawn(".2", fourMoves), {Algorithm::bfs}).empty());
}

TEST_CASE("the loop searches a caller's own data") {
  // From 1 to 100, by adding one or doubling.
  struct Doubling {
    static double estimate(NodeId number) { return number > 100 ? infinity : 0; }
    static bool isGoal(NodeId number) { return number == 100; }
    static void expand(Expansion from, const std::function<void(NodeId, double)>& reach) {
      reach(from.node + 1, from.cost + 1);
      reach(from.node * 2, from.cost + 1);
    }
  } space;
  BestFirst search;
  REQUIRE(search.run(space, 1));
  CHECK(search.pathTo(100) == std::vector<NodeId>{1, 2, 3, 6, 12, 24, 25, 50, 100});
}

TEST_CASE("a graph's edges lead one way unless they say otherwise") {
  const Graph graph(parseJson(R"({"nodes": ["a", "b", "c"], "edges": [
    {"from": "a", "to": "b", "cost": 2}, {"from": "b", "to": "c", "twoWay": true}, {"from": "a", "to": "c", "cost": 5}]})"));
  GraphFinder finder(graph);
  CHECK(finder.find(0, 2).nodes == std::vector<NodeId>{0, 1, 2});
  CHECK(finder.find(0, 2, {Algorithm::bfs}).cost == 5);
  CHECK(finder.distancesFrom(2) == std::vector<double>{infinity, 1, 0});
}

TEST_CASE("a .map file reads the same however it was saved") {
  const Value clean = parseJson(R"({"rows": [".#.", "#.#"]})");
  for (const char* text : {"type octile\nheight 2\nwidth 3\nmap\n.@G\nTSW\n",
                           "\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 3\r\nmap\r\n.@G\r\nTSW",
                           "\nTYPE Octile \rWidth\t3\rHEIGHT: 2\r\rMap\r.og \t\r\rtsw\r\r"}) {
    CHECK(readMovingAiMap(text) == clean);
  }
  CHECK(has(complaintAbout(""), "ends before"));
  CHECK(has(complaintAbout("height 2\nmap\n"), "does not give its width"));
  CHECK(has(complaintAbout("height -2\n"), "line 1"));
  CHECK(has(complaintAbout("height 2\nwidth 3\nmap\n..."), "cut short"));
  CHECK(has(complaintAbout("height 1\nwidth 3\nmap\n...\n..."), "goes on at line 5"));
  CHECK(has(complaintAbout("height 1\nwidth 3\nmap\n.."), "2 cells on line 4"));
  CHECK(has(complaintAbout("height 1\r\nwidth 3\r\nmap\r\n.?."), "line 4, column 2"));
  CHECK(has(complaintAbout("height 99999999999\nwidth 3\nmap\n"), "limit: "));
}

TEST_CASE("200 problems of each Moving AI map have their published length") {
  for (const char* name : {"bg512/AR0011SR", "dao/arena", "dao/brc202d", "dao/den312d", "dao/lak303d",
                           "maze/maze512-1-0", "maze/maze512-32-0", "random/random512-25-0", "room/8room_000",
                           "sc1/Aftershock", "sc1/TheFrozenSea", "street/Berlin_0_256", "street/Boston_0_512",
                           "street/Paris_1_1024", "wc3/icecrown", "wc3/timbermawhold"}) {
    const std::string file = std::string("movingai/") + name + ".map";
    const Grid grid = readMap(readMovingAiMap(readSharedFile(file)), 1024);
    const std::vector<Problem> problems = readProblems(readSharedFile(file + ".scen"));
    PathFinder finder(grid);
    // Under sanitizers, preparing pays only where jumps are short.
    if (has(name, "512-1-") || has(name, "random")) finder.prepare();
    const std::size_t count = std::min<std::size_t>(200, problems.size());
    for (std::size_t sample = 0; sample < count; ++sample) {
      const auto [from, to, length] = problems[sample * problems.size() / count];
      const PathResult path = finder.find(from, to);
      CAPTURE(name, sample, length, path.cost);
      // A few Warcraft problems start among trees or in water.
      if (has(name, "wc3") && grid.tile(from).wall) {
        CHECK(path.status == PathStatus::startBlocked);
      } else {
        CHECK(same(path.cost, length, 0.0051 + 1e-6 * length));
      }
    }
  }
}
