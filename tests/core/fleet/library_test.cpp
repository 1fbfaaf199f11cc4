// The fleet library by itself, with no scene.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "base/error.hpp"
#include "fleet/fleet.hpp"
#include "fleet/lacam.hpp"
#include "fleet/refiner.hpp"
#include "fleet/snags.hpp"

using namespace headoff;

namespace {

using Snag = FleetSnag::Kind;

Grid floorOf(const std::vector<std::string>& rows) {
  std::string symbols;
  for (const std::string& row : rows) symbols += row;
  return {static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), symbols};
}

bool isLegalStep(const Grid& grid, const std::vector<Cell>& from, const std::vector<Cell>& to) {
  for (std::size_t a = 0; a < to.size(); ++a) {
    const int length = std::abs(to[a].x - from[a].x) + std::abs(to[a].y - from[a].y);
    if (length > 1 || (length == 1 && !Mobility(grid).canStep(from[a], to[a]))) return false;
    for (std::size_t b = 0; b < a; ++b) {
      if (to[a] == to[b] || (to[a] == from[b] && to[b] == from[a])) return false;
    }
  }
  return true;
}

std::vector<Cell> endsOf(const std::vector<FleetErrand>& errands, Cell FleetErrand::*end) {
  std::vector<Cell> cells;
  cells.reserve(errands.size());
  for (const FleetErrand& errand : errands) cells.push_back(errand.*end);
  return cells;
}

bool isSolution(const Grid& grid, const std::vector<FleetErrand>& errands, const FleetPlan& plan) {
  std::vector<Cell> before = endsOf(errands, &FleetErrand::from);
  for (int step = 0; step <= plan.makespan; ++step) {
    std::vector<Cell> after;
    after.reserve(plan.paths.size());
    for (const auto& path : plan.paths) after.push_back(path[std::min<std::size_t>(step, path.size() - 1)]);
    if (step == 0 ? after != before : !isLegalStep(grid, before, after)) return false;
    before = after;
  }
  return before == endsOf(errands, &FleetErrand::to);
}

// Breadth first, over every move of every agent.
bool isSolvable(const Grid& grid, const std::vector<FleetErrand>& errands) {
  std::vector<std::vector<Cell>> queue{endsOf(errands, &FleetErrand::from)};
  std::set<int> seen;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const std::vector<Cell> from = queue[next];
    if (from == endsOf(errands, &FleetErrand::to)) return true;
    std::vector<Cell> to;
    const auto extend = [&](const auto& self, int key) -> void {
      if (!isLegalStep(grid, from, to)) return;
      if (to.size() == from.size()) {
        if (seen.insert(key).second) queue.push_back(to);
        return;
      }
      for (const Cell step : {Cell{}, Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
        to.push_back(from[to.size()] + step);
        self(self, key * 16 + grid.indexOf(to.back()));
        to.pop_back();
      }
    };
    extend(extend, 0);
  }
  return false;
}

std::vector<FleetErrand> drawErrands(const Grid& grid, int count, Random& random) {
  std::vector<Cell> starts;
  for (int index = 0; index < grid.width() * grid.height(); ++index) {
    if (!grid.tile(grid.cellAt(index)).wall) starts.push_back(grid.cellAt(index));
  }
  std::vector<Cell> goals = starts;
  random.shuffle(starts);
  random.shuffle(goals);
  std::vector<FleetErrand> errands(std::min<std::size_t>(count, starts.size()));
  for (std::size_t agent = 0; agent < errands.size(); ++agent) errands[agent] = {starts[agent], goals[agent]};
  return errands;
}

}  // namespace

TEST_CASE("a small puzzle is solved just when trying every move solves it") {
  Random random(7);
  int solved = 0;
  int exhausted = 0;
  for (int puzzle = 0; puzzle < 150; ++puzzle) {
    std::string symbols;
    for (int cell = 0; cell < 9; ++cell) symbols += "..........###>"[random.below(14)];
    const Grid grid(3, 3, symbols);
    const std::vector<FleetErrand> errands = drawErrands(grid, random.between(2, 3), random);
    const FleetPlan plan = planFleet(grid, errands, {.refine = puzzle % 2 * 10});
    CAPTURE(puzzle, symbols);
    REQUIRE(plan.status == (isSolvable(grid, errands) ? FleetStatus::found : FleetStatus::unsolvable));
    if (plan.status == FleetStatus::found) REQUIRE(isSolution(grid, errands, plan));
    solved += plan.status == FleetStatus::found ? 1 : 0;
    exhausted += plan.snag.kind == Snag::exhausted ? 1 : 0;
  }
  CHECK(solved > 50);
  CHECK(exhausted > 0);
}

TEST_CASE("two swap ends of a corridor that has a bay, and refining finds the best way") {
  const Grid grid = floorOf({"##.##", "....."});
  const std::vector<FleetErrand> errands{{{0, 1}, {4, 1}}, {{4, 1}, {0, 1}}};
  const FleetPlan plan = planFleet(grid, errands, {.refine = 50});
  CHECK(isSolution(grid, errands, plan));
  CHECK(plan.lowerBound == 8);
  CHECK(plan.sumOfCosts == 11);
  CHECK(plan.makespan == 6);
}

TEST_CASE("agents follow nose to tail, also round a full ring") {
  const std::vector<FleetErrand> ring{{{0, 0}, {1, 0}}, {{1, 0}, {1, 1}}, {{1, 1}, {0, 1}}, {{0, 1}, {0, 0}}};
  CHECK(planFleet(floorOf({"..", ".."}), ring).sumOfCosts == 4);
}

TEST_CASE("what is impossible is named") {
  const auto snagOf = [](const std::vector<std::string>& rows, const std::vector<FleetErrand>& errands) {
    const FleetPlan plan = planFleet(floorOf(rows), errands);
    CHECK(plan.status == FleetStatus::unsolvable);
    CHECK(plan.paths.empty());
    return plan.snag.kind;
  };
  CHECK(snagOf({"#."}, {{{0, 0}, {1, 0}}}) == Snag::startBlocked);
  CHECK(snagOf({".#"}, {{{0, 0}, {1, 0}}}) == Snag::goalBlocked);
  CHECK(snagOf({".#", "#."}, {{{0, 0}, {1, 1}}}) == Snag::unreachable);
  CHECK(snagOf({"..."}, {{{0, 0}, {1, 0}}, {{0, 0}, {2, 0}}}) == Snag::sharedStart);
  CHECK(snagOf({"..."}, {{{0, 0}, {1, 0}}, {{2, 0}, {1, 0}}}) == Snag::sharedGoal);
  CHECK(snagOf({std::string(500, '.')}, {{{3, 0}, {400, 0}}, {{9, 0}, {300, 0}}}) == Snag::cannotPass);
  CHECK(snagOf({"...", ".#.", "..."}, {{{0, 0}, {1, 0}}, {{1, 0}, {0, 0}}, {{2, 2}, {2, 2}}}) ==
        Snag::cannotPass);
  CHECK(snagOf({"#.#", "..."}, {{{0, 1}, {2, 1}}, {{2, 1}, {0, 1}}, {{1, 0}, {1, 0}}}) == Snag::exhausted);
  CHECK_THROWS_AS(planFleet(floorOf({".."}), std::vector<FleetErrand>{{{0, 0}, {2, 0}}}), Error);
}

TEST_CASE("the search gives up when its moves are spent") {
  const std::vector<FleetErrand> errands{{{0, 0}, {5, 0}}};
  const FleetPlan plan = planFleet(floorOf({"......"}), errands, {.maxMoves = 1});
  CHECK(plan.status == FleetStatus::gaveUp);
  CHECK(plan.lowerBound == 5);
}

TEST_CASE("a crowded floor is solved, and more rounds only ever lower the cost") {
  Random random(3);
  std::vector<std::string> rows(18, std::string(18, '.'));
  for (int pillar = 0; pillar < 36; ++pillar) rows[pillar / 6 * 3 + 1][pillar % 6 * 3 + 1] = '#';
  const Grid grid = floorOf(rows);
  const std::vector<FleetErrand> errands = drawErrands(grid, 80, random);
  std::int64_t before = INT64_MAX;
  for (const int rounds : {0, 20, 60}) {
    const FleetPlan plan = planFleet(grid, errands, {.refine = rounds});
    CHECK(isSolution(grid, errands, plan));
    CHECK(plan.sumOfCosts < before);
    CHECK(plan.sumOfCosts >= plan.lowerBound);
    before = plan.sumOfCosts;
  }
}

TEST_CASE("where the work is cut changes no plan") {
  const Grid grid(8, 8, std::string(64, '.'));
  Random drawing(5);
  const std::vector<FleetErrand> errands = drawErrands(grid, 30, drawing);
  const auto planIn = [&](Budget instalment, int& instalments) {
    const auto finish = [&](auto request) {
      for (Budget budget = instalment; !request.advance(budget); budget = instalment) ++instalments;
      return request.takeAnswer();
    };
    fleet::Problem problem(fleet::Floor(grid, {}), errands);
    Random random;
    CHECK(finish(fleet::removeSnags(problem)).empty());
    fleet::Refiner refiner(problem, finish(fleet::searchJointly(problem, random, 100000)).paths);
    for (int round = 0; round < 10; ++round) finish(refiner.improve(random));
    return refiner.paths();
  };
  int instalments = 0;
  CHECK(planIn(7, instalments) == planIn(unlimitedBudget, instalments));
  CHECK(instalments > 100);
}
