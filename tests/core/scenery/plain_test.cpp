#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "space/moving_shape.hpp"
#include "space/sight.hpp"
#include "space/vision.hpp"

namespace headoff::test {
namespace {

TEST_CASE("A shape goes round its circuit and turns, with no scene") {
  const MovingShape bar({.at = {5, 5},
                         .corners = {{-1.4, -0.4}, {1.4, -0.4}, {1.4, 0.4}, {-1.4, 0.4}},
                         .spin = 90,
                         .through = {{9, 5}},
                         .speed = 2});
  CHECK(bar.cellsAt(0) == std::vector<Cell>{{4, 5}, {5, 5}, {6, 5}});
  CHECK(bar.cellsAt(1) == std::vector<Cell>{{7, 4}, {7, 5}, {7, 6}});
  CHECK(bar.centreAt(3) == Vec{7, 5});
  CHECK(bar.cellsAt(4) == bar.cellsAt(0));
}

TEST_CASE("What several eyes see is found in small instalments, and is the union of their views") {
  std::string symbols(900, '.');
  for (std::size_t index = 0; index < symbols.size(); index += 13) symbols[index] = '#';
  const Grid grid(30, 30, symbols);
  const std::vector<Cell> eyes{{2, 3}, {20, 25}, {10, 10}};
  std::vector<Cell> expected;
  for (const Cell eye : eyes) {
    for (const Cell cell : visibleCells(grid, eye.centre(), 9.5)) {
      if (std::find(expected.begin(), expected.end(), cell) == expected.end()) expected.push_back(cell);
    }
  }
  Request<std::vector<Cell>> request = cellsSeenFrom(grid, eyes, 9.5);
  int instalments = 0;
  for (Budget budget = 10; !request.advance(budget); budget = 10) ++instalments;
  const std::vector<Cell> seen = request.takeAnswer();
  CHECK(instalments > 50);
  CHECK(std::is_permutation(seen.begin(), seen.end(), expected.begin(), expected.end()));
}

}  // namespace
}  // namespace headoff::test
