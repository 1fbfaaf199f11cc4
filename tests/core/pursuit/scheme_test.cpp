#include "pursuit/scheme.hpp"

#include "chases.hpp"
#include "maps.hpp"

using namespace headoff;
using namespace headoff::test;

TEST_CASE("the scheme does not take the edge of the map for a wall") {
  const auto catchTimeBy = [](const char* method, const char* more) {
    const Simulation run =
        chase(emptyMap(20, 10), thief("[1, 1]", 3, walks("[[19, 1]]")), guard("[8, 9]", 3.2, method, more));
    CHECK(agentOf(run, "guard").outcome == Outcome::caught);
    return agentOf(run, "guard").outcomeTime;
  };
  const double time = catchTimeBy("scheme", R"(, "knowsMap": false)");
  CHECK(time == catchTimeBy("closing-time", ""));
  CHECK(decimal(time, 2) == "2.53");
}

TEST_CASE("on an empty map the scheme finds no wall, and never thinks itself cut off") {
  Random random(15);
  for (int trial = 0; trial < 400; ++trial) {
    const Grid grid = randomGrid(random, 1 + trial % 9, ".", {.moves = trial % 2 == 0 ? 8 : 4});
    const Cell from = anyFloor(random, grid);
    const Cell there = anyFloor(random, grid);
    const Vec velocity = moveOffsets[random.below(8)].centre() * (trial % 5);
    const ChaseState state{.pursuer = placed(grid, from.centre(), 2),
                           .target = placed(grid, there.centre(), 3, velocity)};
    const std::optional<double> leadSeconds = trial % 3 == 0 ? std::optional(2.5) : std::nullopt;
    const RealTimeAim choice = aimInRealTime(state, {.leadSeconds = leadSeconds}).finish();
    CAPTURE(trial);
    CHECK(choice.scan.blocked.empty());
    CHECK(choice.branch == SchemeBranch::open);
  }
}

TEST_CASE("a thin wall cuts the two off, unless its gap is in the scanned area") {
  const auto branchWithGapAt = [](int gap) {
    Grid grid = openGrid(50, 20);
    for (int x = 0; x < grid.width(); ++x) grid.set({x, 15}, x == gap ? '.' : '#');
    const ChaseState state{.pursuer = placed(grid, {5, 17}, 2), .target = placed(grid, {5, 9}, 1, {1, 0})};
    return aimInRealTime(state).finish().branch;
  };
  CHECK(branchWithGapAt(45) == SchemeBranch::cutOff);
  CHECK(branchWithGapAt(9) == SchemeBranch::cutOff);
  CHECK(branchWithGapAt(6) == SchemeBranch::open);
  CHECK(branchWithGapAt(4) == SchemeBranch::open);
}

TEST_CASE("leadSeconds leads a faster target by more") {
  const double speed = GENERATE(1.0, 3.0);
  const char* const settings[] = {R"(, "leadSeconds": 2)",
                                  R"(, "leadSeconds": 2, "knowsMap": false, "closeRange": 0)"};
  for (const bool isScheme : {false, true}) {
    const Simulation run =
        chase(emptyMap(20, 10), thief("[1, 1]", speed, walks("[[19, 1]]")),
              guard("[8, 9]", 1, isScheme ? "scheme" : "position", settings[isScheme ? 1 : 0]), "", 0);
    CHECK(eventsOf(run, "guard", "plan").front().details["aim"].cell() ==
          Cell{1 + 2 * static_cast<int>(speed), 1});
  }
  const Grid grid = openGrid(20, 10);
  const ChaseState state{.pursuer = placed(grid, {1, 6}, 2),
                         .target = placed(grid, {1, 1}, speed, {speed, 0})};
  CHECK(aimInRealTime(state, {.leadSeconds = 2}).finish().scan.corners[3] == Vec{1 + 2 * speed, 1});
}
