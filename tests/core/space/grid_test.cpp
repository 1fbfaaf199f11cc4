#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "scene/json.hpp"
#include "scene/map_format.hpp"
#include "scene/tile_format.hpp"
#include "space/mobility.hpp"

using namespace headoff;

namespace {

Grid mapFrom(const std::string& json) { return readMap(parseJson(json), limits::sceneSide); }

// The error's code and field.
std::string faultIn(const std::string& json) {
  try {
    mapFrom(json);
  } catch (const Error& error) {
    return error.code() + " " + error.field();
  }
  return "accepted";
}

Grid generated(const std::string& kind, int width, int height, int seed, const std::string& more = "") {
  return mapFrom(
      R"({"generator": {)" +
      say(R"("kind": "{}", "width": {}, "height": {}, "seed": {}{})", kind, width, height, seed, more) +
      "}}");
}

int floorReachedFromFirst(const Grid& grid) {
  std::string left(grid.symbols());
  std::vector<Cell> stack{grid.cellAt(static_cast<int>(left.find('.')))};
  int reached = 0;
  while (!stack.empty()) {
    const Cell cell = stack.back();
    stack.pop_back();
    if (!grid.contains(cell) || left[grid.indexOf(cell)] != '.') continue;
    left[grid.indexOf(cell)] = 'x';
    ++reached;
    for (int move = 0; move < 4; ++move) stack.push_back(cell + moveOffsets[move]);
  }
  return reached;
}

// The rules of a step, written out from the symbols alone, for a unit of one cell without abilities.
double plainStepCost(const Grid& grid, Cell from, Cell to) {
  const auto at = [&](int x, int y) { return grid.contains({x, y}) ? grid.symbol({x, y}) : '#'; };
  const auto blocked = [](char symbol) { return symbol == '#' || symbol == '_'; };
  const int dx = to.x - from.x;
  const int dy = to.y - from.y;
  if (blocked(at(to.x, to.y))) return infinity;
  double mean = 0;
  for (const char end : {at(from.x, from.y), at(to.x, to.y)}) {
    if ((end == '>' && dx < 0) || (end == '<' && dx > 0) || (end == 'v' && dy < 0) ||
        (end == '^' && dy > 0)) {
      return infinity;
    }
    mean += (end >= '1' && end <= '9' ? end - '0' : 1) / 2.0;
  }
  if (dx == 0 || dy == 0) return mean;
  const int walls = (blocked(at(from.x, to.y)) ? 1 : 0) + (blocked(at(to.x, from.y)) ? 1 : 0);
  const Corners corners = grid.rules().corners;
  const bool passes = walls == 0 || corners == Corners::always || (walls == 1 && corners == Corners::one);
  return grid.rules().moves == 8 && passes ? mean * sqrt2 : infinity;
}

Abilities abilitiesFrom(const char* json) { return readModeLevels(parseJson(json)); }

}  // namespace

TEST_CASE("Steps cost what a plain statement of the rules says, under every rule") {
  Random random(1);
  const std::string tiles = ".....##_39<>^v";
  for (int trial = 0; trial < 120; ++trial) {
    std::string symbols;
    for (int cell = 0; cell < 30; ++cell) symbols += tiles[random.below(static_cast<int>(tiles.size()))];
    const Grid grid(6, 5, symbols, {trial % 4 == 3 ? 4 : 8, static_cast<Corners>(trial % 3)});
    const Mobility mobility(grid);
    int disagreements = 0;
    for (int index = 0; index < 30; ++index) {
      const Cell from = grid.cellAt(index);
      if (!mobility.canStand(from)) continue;
      for (const Cell offset : moveOffsets) {
        disagreements +=
            mobility.stepCost(from, from + offset) != plainStepCost(grid, from, from + offset) ? 1 : 0;
      }
    }
    CAPTURE(symbols, trial);
    REQUIRE(disagreements == 0);
  }
}

TEST_CASE("An obstacle admits a unit with its mode, and adds what the unit lacks") {
  const Grid grid =
      mapFrom(R"({"rows": ["._=x"], "legend": {"x": {"difficulty": {"jump": 5, "crawl": 3}}}})");
  CHECK(Mobility(grid, abilitiesFrom(R"({"jump": 0.5})")).stepCost({0, 0}, {1, 0}) == 2.5);
  CHECK(Mobility(grid, abilitiesFrom(R"({"jump": 9})")).stepCost({0, 0}, {1, 0}) == 1);
  CHECK(Mobility(grid, abilitiesFrom(R"({"jump": 9})")).stepCost({1, 0}, {0, 0}) == 1);
  CHECK_FALSE(Mobility(grid, abilitiesFrom(R"({"jump": 9})")).canStand({2, 0}));
  CHECK(entryCost(grid.tile({3, 0}), abilitiesFrom(R"({"jump": 1, "crawl": 1})")) == 2);
}

TEST_CASE("A rise needs a jump, and a deep drop needs wings") {
  const Grid grid = mapFrom(
      R"({"rows": ["b.ac"], "legend": {"a": {"floor": 0.3}, "b": {"floor": 1}, "c": {"floor": -2}}})");
  CHECK(Mobility(grid).canStep({1, 0}, {2, 0}));
  CHECK(Mobility(grid).canStep({0, 0}, {1, 0}));
  CHECK_FALSE(Mobility(grid).canStep({1, 0}, {0, 0}));
  CHECK(Mobility(grid, abilitiesFrom(R"({"jump": 1})")).canStep({1, 0}, {0, 0}));
  CHECK_FALSE(Mobility(grid, abilitiesFrom(R"({"jump": 1})")).canStep({2, 0}, {3, 0}));
  CHECK(Mobility(grid, abilitiesFrom(R"({"fly": 1})")).canStep({2, 0}, {3, 0}));
}

TEST_CASE("A big unit needs its whole square, and is as slow as the slowest ground under it") {
  const Grid grid = mapFrom(R"({"rows": ["...#", "..5.", "...."]})");
  const Mobility big(grid, {}, 2);
  CHECK(big.canStand({1, 0}));
  CHECK_FALSE(big.canStand({2, 0}));
  CHECK_FALSE(big.canStand({0, 2}));
  CHECK(big.stepCost({0, 0}, {1, 0}) == 3);
  CHECK_FALSE(big.canStep({1, 0}, {2, 1}));
}

TEST_CASE("A grid's copies, counts and stamps follow its edits") {
  Grid grid = mapFrom(R"({"rows": ["...", "..."], "legend": {"r": {"cost": 0.25}}})");
  const Grid before = grid;
  grid.set({0, 0}, '.');
  CHECK(grid.stamp() == before.stamp());
  grid.set({1, 0}, 'r');
  grid.set({2, 1}, '#');
  CHECK(before.symbols() == "......");
  CHECK(grid.symbols() == ".r...#");
  CHECK(grid.count('.') == 4);
  CHECK(grid.cheapestCost() == 0.25);
  CHECK(before.cheapestCost() == 1);
  CHECK(grid.editsSince(before.stamp()) == std::vector<Cell>{{2, 1}, {1, 0}});
  CHECK_FALSE(before.editsSince(grid.stamp()));
  CHECK(grid.tile({-1, 0}).wall);
  CHECK_THROWS_AS(grid.set({3, 0}, '#'), Error);
  CHECK_THROWS_AS(grid.set({0, 0}, '?'), Error);
}

TEST_CASE("A bad map is refused at the field at fault") {
  CHECK(faultIn("{}") == "invalid map.rows");
  CHECK(faultIn(R"({"rows": []})") == "invalid map.rows");
  CHECK(faultIn(R"({"rows": ["..", "."]})") == "invalid map.rows[1]");
  CHECK(faultIn(R"({"rows": ["..", ".?"]})") == "invalid map.rows[1]");
  CHECK(faultIn(R"({"rows": ["."], "moves": 6})") == "invalid map.moves");
  CHECK(faultIn(R"({"rows": ["."], "legend": {"r": {"cost": 0}}})") == "invalid map.legend.r.cost");
  CHECK(faultIn(R"({"rows": [")" + std::string(4097, '.') + R"("]})") == "limit map.rows");
  CHECK(faultIn(R"({"generator": {"kind": "moon", "width": 9, "height": 9}})") ==
        "invalid map.generator.kind");
  CHECK(faultIn(R"({"generator": {"kind": "maze", "width": 4, "height": 9}})") ==
        "invalid map.generator.width");
  CHECK(faultIn(R"({"generator": {"kind": "maze", "width": 9, "height": 4097}})") ==
        "invalid map.generator.height");
  CHECK(faultIn(R"({"generator": {"kind": "maze", "width": 9, "height": 9, "fill": 9}})") ==
        "invalid map.generator.fill");
}

TEST_CASE("Beside rows, a generator is only a record") {
  const Value map = parseJson(R"({"rows": [".#"], "generator": {"kind": "maze", "width": 9, "height": 9}})");
  const Grid grid = readMap(map, limits::sceneSide);
  CHECK(grid.symbols() == ".#");
  CHECK(writeMap(map, grid) == map);
}

TEST_CASE("Every generator connects all its floor, at awkward sizes and extreme settings") {
  const std::vector<std::pair<std::string, std::string>> recipes{
      {"maze", ""},    {"maze", R"(, "corridor": 64)"}, {"maze", R"(, "corridor": 2, "loops": 100)"},
      {"rooms", ""},   {"rooms", R"(, "room": 64)"},    {"rooms", R"(, "room": 3, "loops": 0)"},
      {"caves", ""},   {"caves", R"(, "fill": 30)"},    {"caves", R"(, "fill": 60)"},
      {"scatter", ""}, {"scatter", R"(, "block": 64)"}, {"scatter", R"(, "fill": 50, "block": 1)"},
      {"city", ""},    {"city", R"(, "block": 3)"},     {"city", R"(, "block": 9)"}};
  Random random(5);
  for (const auto& [kind, more] : recipes) {
    for (int seed = 0; seed < 20; ++seed) {
      const int width = seed < 2 ? 5 : random.between(5, 48);
      const int height = seed % 10 == 0 ? 5 : random.between(5, 48);
      CAPTURE(kind, more, width, height, seed);
      const Grid grid = generated(kind, width, height, seed, more);
      REQUIRE(grid.count('.') > 0);
      REQUIRE(grid.count('.') + grid.count('#') == width * height);
      REQUIRE(floorReachedFromFirst(grid) == grid.count('.'));
    }
  }
}

TEST_CASE("A maze without loops is a tree") {
  // 10 by 7 junctions, and one link fewer.
  CHECK(generated("maze", 21, 15, 3).count('.') == 70 + 69);
}

TEST_CASE("Generators make for ever what published links expect of them") {
  std::string digests;
  for (const char* kind : {"maze", "rooms", "caves", "scatter", "city"}) {
    Hasher hasher;
    for (int seed = 1; seed <= 3; ++seed)
      hasher.addText(generated(kind, 41 * seed, 30 + seed, seed).symbols());
    digests += say("{} {} ", kind, hasher.hex());
  }
  CHECK(digests ==
        "maze d7a01671dd1303b6 rooms fb7e6cf0488f71d0 caves 755ea6b90b764f62 "
        "scatter 1b1c0dfbf4d63c3f city d51661f16f4706ca ");
}
