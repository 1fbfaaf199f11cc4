#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "base/random.hpp"
#include "space/shapes.hpp"
#include "space/sight.hpp"

using namespace headoff;

namespace {

// Quarters are exact in binary, and often land on the edges and corners of cells.
Vec anyQuarterPoint(Random& random) {
  const double x = random.between(0, 32) / 4.0;
  return {x, random.between(0, 32) / 4.0};
}

template <class Test>
std::vector<Cell> cellsWhere(Test test) {
  std::vector<Cell> cells;
  for (int y = -6; y <= 14; ++y) {
    for (int x = -6; x <= 14; ++x) {
      if (test(Cell{x, y})) cells.push_back({x, y});
    }
  }
  return cells;
}

std::vector<Cell> inRows(std::vector<Cell> cells) {
  std::sort(cells.begin(), cells.end(), [](Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
  return cells;
}

// By separating axes: the two of the square, and the segment's normal.
bool segmentMeetsSquare(Vec a, Vec b, Cell cell) {
  const Vec p = a - cell.centre();
  const Vec q = b - cell.centre();
  if (std::min(p.x, q.x) > 0.5 || std::max(p.x, q.x) < -0.5) return false;
  if (std::min(p.y, q.y) > 0.5 || std::max(p.y, q.y) < -0.5) return false;
  return std::abs(cross(p, q)) <= (std::abs(q.x - p.x) + std::abs(q.y - p.y)) / 2;
}

// Clips the polygon to the cell, side by side, and measures what is left.
double areaInCell(std::vector<Vec> polygon, Cell cell) {
  for (const Vec outwards : {Vec{1, 0}, Vec{0, 1}, Vec{-1, 0}, Vec{0, -1}}) {
    std::vector<Vec> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Vec a = polygon[i];
      const Vec b = polygon[(i + 1) % polygon.size()];
      const double beyondA = dot(a - cell.centre(), outwards) - 0.5;
      const double beyondB = dot(b - cell.centre(), outwards) - 0.5;
      if (beyondA <= 0) kept.push_back(a);
      if (beyondA * beyondB < 0) kept.push_back(a + (b - a) * (beyondA / (beyondA - beyondB)));
    }
    polygon = kept;
  }
  double twice = 0;
  for (std::size_t i = 0; i < polygon.size(); ++i)
    twice += cross(polygon[i], polygon[(i + 1) % polygon.size()]);
  return std::abs(twice) / 2;
}

}  // namespace

TEST_CASE("A segment touches the cells that a separating-axis test finds, in order and from either end") {
  Random random(1);
  for (int trial = 0; trial < 1500; ++trial) {
    const Vec from = anyQuarterPoint(random);
    const Vec to = trial % 50 == 0 ? from : anyQuarterPoint(random);
    CAPTURE(from.x, from.y, to.x, to.y);
    const std::vector<Cell> cells = cellsTouched(from, to);
    REQUIRE(inRows(cells) == cellsWhere([&](Cell cell) { return segmentMeetsSquare(from, to, cell); }));
    REQUIRE(inRows(cellsTouched(to, from)) == inRows(cells));
    REQUIRE(segmentMeetsSquare(from, from, cells.front()));
    REQUIRE(segmentMeetsSquare(to, to, cells.back()));
  }
}

TEST_CASE("Walls block sight, even at a corner, and other obstacles do not") {
  CHECK_FALSE(hasLineOfSight(Grid(2, 2, ".##."), {0, 0}, {1, 1}));
  CHECK_FALSE(hasLineOfSight(Grid(3, 2, ".#...."), {0, 1}, {2, 0}));
  CHECK(hasLineOfSight(Grid(3, 2, ".#...."), {0, 1}, {2, 1}));
  const Grid obstacles(6, 1, "._=:o.");
  CHECK(hasLineOfSight(obstacles, {0, 0}, {5, 0}));
  CHECK_FALSE(hasLineOfSight({0, 0}, {5, 0}, [&](Cell cell) { return obstacles.symbol(cell) == '_'; }));
}

TEST_CASE("Visible cells are those in range with no wall on the way") {
  Random random(2);
  for (int trial = 0; trial < 30; ++trial) {
    std::string symbols;
    for (int cell = 0; cell < 81; ++cell) symbols += random.chance(0.15) ? '#' : '.';
    const Grid grid(9, 9, symbols);
    const Vec eye = anyQuarterPoint(random);
    const double range = random.between(0, 20) / 2.0;
    const auto walls = cellsWhere([&](Cell cell) { return grid.contains(cell) && grid.tile(cell).wall; });
    const auto isSeen = [&](Cell cell) {
      const auto blocks = [&](Cell wall) { return segmentMeetsSquare(eye, cell.centre(), wall); };
      return grid.contains(cell) && distance(eye, cell.centre()) <= range &&
             std::none_of(walls.begin(), walls.end(), blocks);
    };
    REQUIRE(visibleCells(grid, eye, range) == cellsWhere(isSeen));
  }
  CHECK(visibleCells(Grid(3, 1, "..."), {0, 0}, infinity).size() == 3);
}

TEST_CASE("A circle covers the cells whose nearest point is inside it") {
  Random random(3);
  for (int trial = 0; trial < 400; ++trial) {
    const Vec centre = anyQuarterPoint(random);
    const double radius = random.between(1, 20) / 4.0;
    CAPTURE(centre.x, centre.y, radius);
    REQUIRE(cellsUnderCircle(centre, radius) == cellsWhere([&](Cell cell) {
              const Vec nearest{std::clamp(centre.x, cell.x - 0.5, cell.x + 0.5),
                                std::clamp(centre.y, cell.y - 0.5, cell.y + 0.5)};
              return distance(nearest, centre) < radius;
            }));
  }
}

TEST_CASE("A polygon covers the cells in which it has some area") {
  Random random(4);
  for (int trial = 0; trial < 150; ++trial) {
    // A star round one point is concave, but never crosses itself.
    const Vec centre = anyQuarterPoint(random);
    std::vector<Vec> star;
    for (const Vec ray : {Vec{1, 0}, Vec{1, 1}, Vec{0, 1}, Vec{-1, 0}, Vec{-1, -1}, Vec{0, -1}, Vec{1, -1}}) {
      star.push_back(centre + ray * (random.between(1, 20) / 4.0));
    }
    CAPTURE(trial);
    REQUIRE(cellsUnderPolygon(star) == cellsWhere([&](Cell cell) { return areaInCell(star, cell) > 1e-9; }));
  }
}

TEST_CASE("A thin wall between cell centres still blocks, and a box on cell edges does not spill") {
  CHECK(cellsUnderPolygon({{0.3, 0}, {0.31, 0}, {0.31, 2}, {0.3, 2}}) ==
        std::vector<Cell>{{0, 0}, {0, 1}, {0, 2}});
  CHECK(cellsUnderPolygon({{0.5, 0.5}, {2.5, 0.5}, {2.5, 1.5}, {0.5, 1.5}}) ==
        std::vector<Cell>{{1, 1}, {2, 1}});
}
