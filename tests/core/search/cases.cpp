#include <catch2/catch_test_macros.hpp>

#include "search/path_finder.hpp"
using namespace headoff;
TEST_CASE("first") {
  Grid grid(7, 4, "..#......#.#....3.#.........");
  PathFinder finder(grid);
  auto r = finder.find({0, 0}, {6, 0});
  CHECK(std::abs(r.cost - 10.2426) < 1e-4);
  CHECK(std::abs(finder.find({0, 0}, {6, 0}, {.algorithm = Algorithm::dijkstra}).cost - 10.2426) < 1e-4);
  grid.set({2, 2}, '#');
  CHECK(finder.connected({0, 0}, {6, 0}));
  grid.set({2, 3}, '#');
  CHECK(!finder.connected({0, 0}, {6, 0}));
  CHECK(finder.find({0, 0}, {6, 0}, {.partial = true}).waypoints.back() == Cell{1, 0});
}
