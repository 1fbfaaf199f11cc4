// The plain library, driven as a game would drive it: no scene, and frames of varying length.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "motion/crowd/crowd.hpp"
#include "motion/crowd/placement.hpp"
#include "motion/steering/path_follower.hpp"

using namespace headoff;

namespace {

double unevenFrame(Random& random) { return 1.0 / 240 + random.fraction() / 25; }

NeighbourGrid gridOf(const std::vector<Disc>& discs) {
  NeighbourGrid everyone;
  for (const Disc& disc : discs) everyone.add(disc);
  everyone.sort();
  return everyone;
}

double leastSpacing(const std::vector<Disc>& discs) {
  double least = infinity;
  for (std::size_t a = 0; a < discs.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) least = std::min(least, distance(discs[a].at, discs[b].at));
  }
  return least;
}

// Two rooms with a doorway between them.
Grid twoRooms() {
  return {11, 5,
          ".....#....."
          ".....#....."
          "..........."
          ".....#....."
          ".....#....."};
}

}  // namespace

TEST_CASE("The neighbour grid finds the same nearest discs as a plain scan") {
  Random random(9);
  const double side = GENERATE(6.0, 40.0);
  std::vector<Disc> discs;
  for (int i = 0; i < 150; ++i) {
    const double x = side * random.fraction();
    const double y = side * random.fraction() / 2;
    discs.push_back({.at = {x, y}, .radius = 0.4});
  }
  const NeighbourGrid everyone = gridOf(discs);
  for (int index = 0; index < everyone.size(); ++index) {
    std::vector<double> expected;
    for (int other = 0; other < everyone.size(); ++other) {
      const double gap = distance(discs[index].at, discs[other].at);
      if (other != index && gap < 2.5) expected.push_back(gap);
    }
    std::sort(expected.begin(), expected.end());
    expected.resize(std::min<std::size_t>(expected.size(), Neighbours::most));
    std::vector<double> found;
    for (const Disc* disc : everyone.around(index, 2.5)) found.push_back(distance(discs[index].at, disc->at));
    std::sort(found.begin(), found.end());
    CHECK(found == expected);
  }
}

TEST_CASE("Discs on a circle swap places without touching, with no map and uneven frames") {
  constexpr int count = 6;
  constexpr double speed = 2;
  Random random(GENERATE(1, 2, 3));
  const auto startOf = [](int index) { return direction(360.0 * index / count) * 4; };
  std::vector<Disc> discs;
  for (int index = 0; index < count; ++index) discs.push_back({startOf(index), {}, 0.4, true});
  double closest = infinity;
  for (int frame = 0; frame < 900; ++frame) {
    const double seconds = unevenFrame(random);
    const NeighbourGrid everyone = gridOf(discs);
    for (int index = 0; index < count; ++index) {
      Disc& disc = discs[index];
      const Vec toGoal = startOf(index) * -1 - disc.at;
      const Vec wanted = unit(toGoal) * std::min(speed, length(toGoal) / seconds);
      disc.velocity = safeVelocity(everyone, index, wanted, speed, nullptr, seconds);
      disc.at = disc.at + disc.velocity * seconds;
    }
    closest = std::min(closest, leastSpacing(discs));
  }
  CHECK(closest >= 0.8);
  for (int index = 0; index < count; ++index) CHECK(distance(discs[index].at, startOf(index) * -1) < 1e-6);
}

TEST_CASE("ORCA heeds whoever it would meet within half a second, at any speed") {
  const double speed = GENERATE(1.0, 4.0, 30.0);
  const auto swervesFrom = [&](double secondsToContact) {
    const Vec start{0.8 + 2 * speed * secondsToContact, 0};
    const NeighbourGrid everyone = gridOf({{{0, 0}, {speed, 0}, 0.4, true}, {start, {-speed, 0}, 0.4, true}});
    return safeVelocity(everyone, 0, {speed, 0}, speed, nullptr, 1.0 / 60) != Vec{speed, 0};
  };
  CHECK(swervesFrom(0.48));
  CHECK_FALSE(swervesFrom(0.52));
}

TEST_CASE("Overlapping discs part within one frame, however long it is") {
  const double seconds = GENERATE(0.01, 0.1, 1.0);
  std::vector<Disc> discs{{{0, 0}, {}, 0.4, true}, {{0.7, 0}, {}, 0.4, true}};
  const NeighbourGrid everyone = gridOf(discs);
  for (const int index : {0, 1}) {
    discs[index].at = discs[index].at + safeVelocity(everyone, index, {}, 10, nullptr, seconds) * seconds;
  }
  CHECK(leastSpacing(discs) > 0.8);
  CHECK(leastSpacing(discs) < 0.82);
}

TEST_CASE("A disc slides along a wall, and no move is long enough to pass through it") {
  const Grid grid = twoRooms();
  const Walls walls{Mobility(grid)};
  CHECK(distance(walls.slide({4, 0}, {1, 0.5}, 0.4), {4.1, 0.5}) < 1e-9);
  CHECK(distance(walls.slide({0, 0}, {100, 0}, 0.4), {4.1, 0}) < 1e-9);
  CHECK(walls.isClear({0, 2}, {10, 2}, 0.4));
  CHECK_FALSE(walls.isClear({0, 1.8}, {10, 1.8}, 0.4));
}

TEST_CASE("A path follower comes to rest by arrive, and overshoots by seek") {
  const SteeringMode mode = GENERATE(SteeringMode::arrive, SteeringMode::seek);
  const Grid grid = twoRooms();
  const Walls walls{Mobility(grid)};
  const DiscSettings settings;
  PathFollower follower(mode, settings);
  follower.follow({{0, 0}, {4, 2}, {6, 2}, {9, 3}});
  Random random(4);
  Disc disc{.radius = settings.radius};
  bool hasArrived = false;
  bool hasOvershot = false;
  for (int frame = 0; frame < 400 && !hasArrived; ++frame) {
    const double seconds = unevenFrame(random);
    follower.passWaypoints(disc, walls, seconds);
    hasArrived = follower.hasArrived(disc, seconds);
    const Vec wanted = follower.wantedVelocity(disc.at, 4, seconds);
    const Disc moved = advanceDisc(gridOf({disc}), 0, settings, {wanted, 4}, walls, {seconds});
    hasOvershot = hasOvershot || follower.overshoots(disc.at, moved.at);
    disc = moved;
  }
  CHECK(hasArrived == (mode == SteeringMode::arrive));
  CHECK(hasOvershot == (mode == SteeringMode::seek));
  CHECK(distance(disc.at, {9, 3}) < (hasArrived ? 0.02 : 1));
}

TEST_CASE("Creeping is no progress, and a slow body is given longer") {
  ProgressTimer timer;
  timer.note(1, 5);
  timer.note(9, 4.99);
  CHECK(timer.isStuck(4, 20));
  CHECK_FALSE(timer.isStuck(0.1, 20));
  timer.note(1, 4.9);
  CHECK_FALSE(timer.isStuck(4, 20));
}

TEST_CASE("A crowd is placed without overlaps, and follows its field through a doorway") {
  const Grid grid = twoRooms();
  const Mobility mobility(grid);
  const Walls walls(mobility);
  Crowd crowd;
  for (const Vec place : spreadOver({{0, 0}, {4, 4}, 12, 0.4}, walls, Random(1)).finish()) crowd.add(place);
  REQUIRE(crowd.members().size() == 12);
  CHECK(leastSpacing(crowd.members()) > 0.8);

  HeadingField field(grid, {10, 0}, 0.4);
  Budget budget = unlimitedBudget;
  REQUIRE(field.advance(budget));
  Random random(2);
  for (int frame = 0; frame < 900 && !crowd.members().empty(); ++frame) {
    crowd.step(grid, field, gridOf(crowd.members()), 0, unevenFrame(random));
  }
  CHECK(crowd.arrived() == 12);
}
