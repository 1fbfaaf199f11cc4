#include "scenes.hpp"
#include "sim/obstacles.hpp"

namespace headoff::test {

TEST_CASE("A big map is labelled within a search's budget, and afresh after an edit half way") {
  constexpr int side = 600;
  std::string symbols(std::size_t{side} * side, '.');
  for (int index = side + 1; index < side * side; index += 2) symbols[index] = '#';
  Grid comb(side, side, symbols);
  PathFinder finder(comb);
  finder.begin({0, side - 1}, {2, side - 1});
  int instalments = 0;
  for (std::int64_t budget = 500; !finder.advance(budget); budget = 500) {
    REQUIRE(budget > -100);
    if (++instalments == 10) comb.set({1, 0}, '#');
  }
  CHECK(instalments > 40);
  CHECK(finder.result().status == PathStatus::unreachable);
  CHECK(finder.result().expanded == 0);
  CHECK(finder.connected({2, side - 1}, {side - 2, side - 1}));
}

TEST_CASE("The map with timed doors open follows a shape that leaves a shut door") {
  const char* scenery = R"("doors": [{"at": [1, 0], "timetable": {"closed": 9, "open": 1}}],
      "shapes": [{"type": "circle", "at": [1, 0], "radius": 0.4, "through": [[1, 3]], "speed": 1}])";
  Simulation run(readScene(sceneOf(openFloor(3, 4), "[]", scenery)));
  for (const int tick : {50, 60}) {
    advance(run, tick);
    CHECK(gridWithTimedDoorsOpen(run.stage()).tile({1, 0}).wall == (tick == 50));
  }
}

}  // namespace headoff::test
