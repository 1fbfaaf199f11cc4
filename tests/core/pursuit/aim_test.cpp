#include <catch2/catch_test_macros.hpp>

#include "maps.hpp"
#include "pursuit/commitment.hpp"
#include "pursuit/iteration.hpp"
#include "pursuit/prediction.hpp"
#include "pursuit/respawn.hpp"
#include "pursuit/scheme.hpp"

using namespace headoff;
using namespace headoff::test;

namespace {

ChaseState onKnownRoute(const Grid& grid, Vec pursuer, double speed, const Route& route) {
  return {.pursuer = placed(grid, pursuer, speed),
          .target = agentOnRoute(route, 0, Mobility(grid), 1),
          .knownRoute = &route};
}

const char* const sideRoad = "............./######.#####./######.......";

}  // namespace

TEST_CASE("closing time allows for the target's motion") {
  CHECK(closingTime({8, 0}, {0, 3}, 5) == 2);
  CHECK(closingTime({4, 0}, {0, 3}, 5) == 1);
  CHECK(closingTime({10, 0}, {-4, 0}, 1) == 2);
  CHECK(closingTime({8, 0}, {-1, 0}, 1) == 4);
  CHECK_FALSE(closingTime({8, 0}, {3, 0}, 2));
  CHECK_FALSE(closingTime({8, 0}, {0, 1}, 1));
}

TEST_CASE("each rule leads a moving target in its own way") {
  Grid grid = openGrid(9, 8);
  ChaseState state{.now = 10, .pursuer = placed(grid, {0, 0}, 5), .target = placed(grid, {8, 0}, 3, {0, 3})};
  CHECK(aimAtTarget(state).cell == Cell{8, 0});
  CHECK(aimAhead(state, {.cells = 2}).cell == Cell{8, 2});
  CHECK(aimByPresentDistance(state).cell == Cell{8, 5});
  CHECK(aimByPresentDistance(state).leadSeconds == 1.6);
  CHECK(aimByClosingTime(state).cell == Cell{8, 6});
  CHECK(aimByClosingTime(state).targetTime == 12);

  SECTION("and stops short of a wall") {
    grid.set({8, 4}, '#');
    CHECK(aimByClosingTime(state).cell == Cell{8, 3});
    CHECK(aimByClosingTime(state).stopsShort);
    CHECK(predictRoute(state).waypoints().back() == Waypoint{{8, 3}, 11});
  }
  SECTION("or falls back when no meeting is possible") {
    state.pursuer.speed = 2;
    CHECK(aimByClosingTime(state).rule == AimRule::presentDistance);
    state.target.velocity = {};
    CHECK(aimByClosingTime(state).rule == AimRule::target);
  }
}

TEST_CASE("a prediction holds until the target turns") {
  const Grid grid = openGrid(20, 3);
  const Route predicted =
      predictRoute({.pursuer = placed(grid, {0, 2}, 1), .target = placed(grid, {5, 0}, 1, {1, 0})});
  CHECK(keepsTo(predicted, placed(grid, {7, 0}, 1, {1, 0}), 2));
  CHECK_FALSE(keepsTo(predicted, placed(grid, {7, 0}, 1, {0, 1}), 2));
  CHECK_FALSE(keepsTo(predicted, placed(grid, {6, 0}, 1, {1, 0}), 2));
}

TEST_CASE("destinations and junctions come from what is known") {
  const Grid grid = gridOf(sideRoad);
  const Route route = alongRow(grid, {0, 0}, 12);
  ChaseState state = onKnownRoute(grid, {10, 2}, 1, route);
  CHECK(aimAtDestination(state).cell == Cell{12, 0});
  CHECK(aimAtDestination(state).targetTime == 12);
  CHECK(aimAtJunction(state).cell == Cell{6, 0});
  CHECK(aimAtJunction(state).isFirm);

  state.knownRoute = nullptr;
  CHECK(aimAtJunction(state).cell == Cell{6, 0});
  CHECK_FALSE(aimAtJunction(state).isFirm);
  CHECK(aimAtDestination(state).rule == AimRule::noDestination);
  state.destination = Cell{9, 0};
  CHECK(aimAtDestination(state).cell == Cell{9, 0});
}

TEST_CASE("the iteration moves its aim back while the pursuer is early") {
  const Grid grid = gridOf(sideRoad);
  PathFinder finder(grid);
  const Route route = alongRow(grid, {0, 0}, 12);
  const ChaseState state = onKnownRoute(grid, {10, 2}, 1, route);
  Request<Iteration> request = iterateOnRoute(state, finder, {.algorithm = Algorithm::astar}, 8);
  const int frames = framesFor(request, 1);
  const Iteration iteration = request.takeAnswer();
  REQUIRE(iteration.rounds.size() == 2);
  CHECK(iteration.rounds[0].arrival == 4);
  CHECK(iteration.rounds[1].arrival == 8);
  CHECK(iteration.aim.cell == Cell{8, 0});
  CHECK(iteration.effort.searches == 2);
  CHECK(frames >= iteration.effort.expanded);
  CHECK_FALSE(hasPassed(route, iteration.aim, 8));
  CHECK(hasPassed(route, iteration.aim, 8.1));
  CHECK(iterateOnRoute(state, finder, {}, 1).finish().aim.cell == Cell{12, 0});
}

TEST_CASE("the scheme says which test decided") {
  Grid grid = openGrid(20, 12);
  const ChaseState state{.pursuer = placed(grid, {2, 8}, 2), .target = placed(grid, {5, 4}, 1, {1, 0})};
  CHECK(aimInRealTime(state).finish().branch == SchemeBranch::open);
  CHECK(aimInRealTime(state).finish().aim.rule == AimRule::closingTime);
  CHECK(aimInRealTime(state, {.closeRange = 4}).finish().branch == SchemeBranch::tooFar);
  for (int x = 0; x < grid.width(); ++x) grid.set({x, 6}, '#');
  CHECK(aimInRealTime(state).finish().branch == SchemeBranch::tooDense);
  CHECK(aimInRealTime(state, {.density = 1}).finish().branch == SchemeBranch::cutOff);
  CHECK(aimInRealTime(state).finish().aim.rule == AimRule::ahead);
}

TEST_CASE("a respawn is hidden, and 12 cells from the target") {
  const Grid grid = gridOf(std::string(50, '.') + "/" + std::string(49, '#') + "./" + std::string(50, '.'));
  PathFinder finder(grid);
  const auto respawnFrom = [&](Vec at) {
    const ChaseState state{.pursuer = placed(grid, at, 1), .target = placed(grid, {45, 2}, 1)};
    return findRespawn(state, finder, 40).finish().cell;
  };
  CHECK(respawnFrom({0, 0}) == Cell{43, 0});
  CHECK_FALSE(respawnFrom({0, 2}));
  CHECK_FALSE(respawnFrom({20, 0}));
}

TEST_CASE("turning back is judged by when each plan would reach the target") {
  const Grid grid = gridOf("......./.#####./.......");
  PathFinder finder(grid);
  const ChaseState state{.pursuer = placed(grid, {3, 0}, 1), .target = placed(grid, {2, 2}, 1)};
  const Route right({{{3, 0}, 0}, {{6, 0}, 3}, {{6, 2}, 5}});
  const Route left({{{3, 0}, 0}, {{0, 0}, 3}, {{0, 2}, 5}});
  CHECK(turnsBack(right, left, 0));
  CHECK_FALSE(turnsBack(right, right, 0));
  const TurnBackComparison times = compareTurningBack(state, right, left, finder).finish();
  CHECK(times.onwards == 9);
  CHECK(times.back == 7);
  CHECK(times.savesMoreThan(0.2));
  CHECK_FALSE(times.savesMoreThan(0.3));
}
