#include "mind/senses.hpp"

#include <catch2/catch_test_macros.hpp>

#include "mind/hiding_places.hpp"

namespace headoff::test {
namespace {

TEST_CASE("senses keep to their target while they sense it, and then remember it for a while") {
  const Grid grid(9, 1, ".........");
  Senses senses{.ranges = {.sight = 5, .cone = 90, .hearing = 2, .memory = 3}};
  const auto perceive = [&](double now, const std::vector<Stimulus>& stimuli) {
    senses.perceive(grid, now, {.at = {1, 0}}, stimuli);
  };
  perceive(0, {{.id = 7, .at = {6, 0}}, {.id = 8, .at = {0, 0}}});
  CHECK(senses.target == 7);
  perceive(1, {{.id = 7, .at = {5, 0}}, {.id = 8, .at = {2, 0}}});
  CHECK(senses.target == 7);
  perceive(2, {{.id = 7, .at = {8, 0}}, {.id = 8, .at = {0, 0}, .isMoving = true}});
  CHECK(senses.target == 8);
  CHECK((senses.hears && !senses.sees));
  perceive(4.9, {});
  CHECK(senses.lastKnown == Vec{0, 0});
  CHECK(senses.awareSince == 0);
  perceive(5, {});
  CHECK_FALSE(senses.lastKnown);
}

TEST_CASE("cover is the nearest cell out of view, however the work is cut") {
  std::string symbols(400, '.');
  symbols[10 * 20 + 14] = '#';
  const Grid grid(20, 20, symbols);
  const auto inSmallSteps = [](auto request, int& steps) {
    for (Budget budget = 5; !request.advance(budget); budget = 5) ++steps;
    return request.takeAnswer();
  };
  int steps = 0;
  const std::vector<NearbyCell> nearby = inSmallSteps(cellsWithin(Mobility(grid, {}), {14, 4}, 8), steps);
  CHECK(steps >= std::ssize(nearby) / 5);
  CHECK(nearby.size() == cellsWithin(Mobility(grid, {}), {14, 4}, 8).finish().size());
  steps = 0;
  const std::optional<NearbyCell> cover = inSmallSteps(findCover(grid, nearby, {0, 10}), steps);
  CHECK(steps > 20);
  CHECK(cover.value_or(NearbyCell{}).cell == Cell{15, 10});
}

}  // namespace
}  // namespace headoff::test
