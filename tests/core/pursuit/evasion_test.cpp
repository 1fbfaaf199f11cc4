#include "pursuit/evasion.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "maps.hpp"
#include "pursuit/team.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

ThreatMap threatFrom(const PursuitAgent& pursuer) {
  ThreatMap map;
  map.threats.emplace_back(pursuer);
  return map;
}

}  // namespace

TEST_CASE("a flood reaches cells in order, at the times of a plain search") {
  Random random(5);
  for (int trial = 0; trial < 20; ++trial) {
    const Grid grid = randomGrid(random, 12, ".....#3<");
    const Cell from = anyFloor(random, grid);
    const std::vector<double> costs = walkingCosts(grid, from);
    Flood flood(Mobility(grid), {from.centre(), 1}, 2);
    Flood::Spreading spreading = flood.spreadTo({.time = 4.01});
    const int frames = framesFor(spreading, 1);
    CHECK(frames == flood.size());
    CHECK(flood.frontierTime() > 4.01);
    CHECK(std::ranges::is_sorted(flood.reached(), {}, [&](Cell cell) { return flood.timeAt(cell); }));
    for (int index = 0; index < std::ssize(costs); ++index) {
      const double expected = 1 + costs[index] / 2;
      const double time = flood.timeAt(grid.cellAt(index));
      REQUIRE((expected > 4.01 ? time == infinity : std::abs(time - expected) < 1e-9));
    }
  }
}

TEST_CASE("an escape passes a dead end for the longer way") {
  const Grid grid = gridOf("............./#####.#######");
  ThreatMap threats = threatFrom(placed(grid, {0, 0}, 1));
  const Escape escape = findEscape(placed(grid, {3, 0}, 1), threats).finish();
  CHECK(escape.path.front() == Cell{3, 0});
  CHECK(escape.path.back() == Cell{12, 0});
  CHECK(escape.safeUntil == 12);
  CHECK(escape.safeCells.size() == 12);
  CHECK(isThreatened({{{2, 0}, 1}, {{1, 0}, 2}}, threats).finish());
  CHECK_FALSE(isThreatened({{{4, 0}, 1}, {{5, 0}, 2}}, threats).finish());
}

TEST_CASE("an escape is the same however small the budget, which every cell is taken from") {
  Random random(9);
  for (int trial = 0; trial < 6; ++trial) {
    const Grid grid = randomGrid(random, 20, ".....#3");
    const PursuitAgent pursuer = placed(grid, anyFloor(random, grid).centre(), 3);
    const PursuitAgent evader = placed(grid, anyFloor(random, grid).centre(), 2);
    ThreatMap whole = threatFrom(pursuer);
    ThreatMap cut = threatFrom(pursuer);
    const Escape expected = findEscape(evader, whole).finish();
    Request<Escape> request = findEscape(evader, cut);
    const int frames = framesFor(request, 2, 1);
    const Escape escape = request.takeAnswer();
    CHECK(escape.path == expected.path);
    CHECK(escape.safeCells == expected.safeCells);
    CHECK(cut.expanded() == whole.expanded());
    CHECK(3 * frames >= cut.expanded() + static_cast<int>(escape.safeCells.size()));
  }
}

TEST_CASE("a stroll goes to the farther half of its range, and keeps a goal within it") {
  const Grid grid = openGrid(30, 1);
  const PursuitAgent wanderer = placed(grid, {0, 0}, 1);
  Random random;
  for (int trial = 0; trial < 20; ++trial) {
    const Stroll stroll = findStroll(wanderer, 9, Cell{20, 0}, random).finish();
    CHECK(stroll.isNewGoal);
    CHECK(stroll.path.back().x >= 5);
    CHECK(stroll.path.back().x <= 9);
  }
  CHECK(findStroll(wanderer, 9, Cell{2, 0}, random).finish().path.back() == Cell{2, 0});
}

TEST_CASE("the faster of two owns more of the ground between them") {
  const Grid grid = openGrid(10, 1);
  const ChaseState state{.pursuer = placed(grid, {0, 0}, 2), .target = placed(grid, {9, 0}, 1)};
  CHECK(cellsReachedFirst(state).finish().size() == 6);
}

TEST_CASE("on a ring, the nearest of a team drives and the other goes round") {
  const Grid grid = gridOf("........./.#######./.#######./.........");
  const PursuitAgent target = placed(grid, {6, 0}, 1);
  const PursuitAgent front = placed(grid, {3, 0}, 1);
  const PursuitAgent rear = placed(grid, {0, 0}, 1);
  const auto aimOf = [&](const PursuitAgent& pursuer, const std::vector<PursuitAgent>& mates,
                         std::size_t rank) {
    return TeamPursuit().aim({.pursuer = pursuer, .target = target}, mates, rank).finish();
  };
  CHECK(aimOf(rear, {}, 0).role == TeamRole::alone);
  CHECK(aimOf(front, {rear}, 0).role == TeamRole::drives);
  const TeamAim closing = aimOf(rear, {front}, 0);
  CHECK(closing.role == TeamRole::closesOff);
  CHECK(closing.aim.cell == Cell{0, 1});
  CHECK(closing.plainStep == Cell{1, 0});
  CHECK(closing.escapes.size() < closing.plainEscapes);
  CHECK(aimOf(rear, {rear}, 0).role == TeamRole::drives);
  CHECK(aimOf(rear, {rear}, 1).role == TeamRole::gainsNothing);
}
