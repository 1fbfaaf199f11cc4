#include "traffic/quick_sipp.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "base/random.hpp"
#include "search/path_finder.hpp"
#include "space/timed_walk.hpp"

using namespace headoff;

namespace {

Grid seededGround(Random& random, int side) {
  const std::array<std::string, 4> mixes{".", ".......#", "......##23", "...#"};
  const std::string& mix = mixes[random.below(4)];
  std::string symbols;
  for (int cell = 0; cell < side * side; ++cell) symbols += mix[random.below(static_cast<int>(mix.size()))];
  const int moves = random.below(3) == 0 ? 4 : 8;
  return {side, side, symbols, {moves, static_cast<Corners>(random.below(3))}};
}

Cell anyPlace(Random& random, const Mobility& mobility) {
  const Grid& grid = mobility.grid();
  for (int tries = 0; tries < 1000; ++tries) {
    const Cell cell = grid.cellAt(random.below(grid.width() * grid.height()));
    if (mobility.canStand(cell)) return cell;
  }
  return {};
}

Mover walkerAlong(const Grid& grid, const std::vector<Cell>& cells, double speed, Ending ending) {
  const std::vector<Waypoint> walk = timeWalk({cells.front().centre(), 0}, cells, Mobility(grid), speed);
  return {.plan = std::make_shared<const Route>(walk, ending), .speed = speed};
}

// Scripted movers of every ending, planners, players and timed doors.
TrafficState seededTraffic(Random& random, const Grid& grid, bool loops) {
  TrafficState traffic{.now = 0.3 * random.below(4)};
  for (int count = random.below(25); count > 0; --count) {
    const Cell from = anyPlace(random, Mobility(grid));
    std::vector<Cell> cells = PathFinder(grid).find(from, anyPlace(random, Mobility(grid))).cells();
    if (cells.empty()) continue;
    const auto ending = std::array{Ending::park, Ending::vanish, Ending::loop}[random.below(loops ? 3 : 2)];
    const std::vector<Cell> out = cells;
    if (ending == Ending::loop) cells.insert(cells.end(), out.rbegin() + 1, out.rend());
    Mover mover = walkerAlong(grid, cells, std::array{0.3, 1.0, 1.7}[random.below(3)], ending);
    if (ending == Ending::park && random.below(2) == 0) {
      mover.kind = random.below(2) == 0 ? Mover::Kind::planner : Mover::Kind::unpredictable;
      mover.announced = false;
      if (mover.kind == Mover::Kind::planner) mover.intent = Intent{};
    }
    traffic.movers.push_back(mover);
  }
  if (loops) traffic.doors.push_back({anyPlace(random, Mobility(grid)), 2, 3});
  return traffic;
}

struct Answer {
  std::optional<std::vector<Waypoint>> route;
  std::int64_t expanded = 0;
};

Answer askQuickly(const TimedQuery& query, const TrafficView& traffic, Budget instalment = unlimitedBudget) {
  Answer answer;
  const double unhindered =
      query.start.time + octileDistance(query.start.at, query.goal.centre()) / traffic.speed();
  auto request = quickSipp(query, traffic, unhindered, answer.expanded);
  Budget budget = instalment;
  while (!request.advance(budget)) budget = instalment;
  answer.route = request.takeAnswer();
  return answer;
}

TimedSearch searchPlainly(const TimedQuery& query, const TrafficView& traffic) {
  TimedSearch search(query, traffic);
  Budget budget = unlimitedBudget;
  search.advance(budget);
  return search;
}

void checkWalk(const std::vector<Waypoint>& route, const TimedQuery& query, const TrafficView& traffic) {
  CHECK(route.front() == query.start);
  CHECK(route.back().at == query.goal.centre());
  CHECK_FALSE(traffic.firstConflict(route, query.stays));
  for (std::size_t leg = 1; leg < route.size(); ++leg) {
    const Waypoint from = route[leg - 1];
    const Waypoint to = route[leg];
    if (from.at == to.at) continue;
    const double cost = traffic.mobility().stepCost(nearestCell(from.at), nearestCell(to.at));
    CHECK(to.time - from.time == Catch::Approx(cost / traffic.speed()));
  }
}

}  // namespace

TEST_CASE("Quick SIPP arrives just as early as plain SIPP, by a safe walk") {
  int delayed = 0;
  int impossible = 0;
  for (int seed = 1; seed <= 600; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Grid grid = seededGround(random, 8 + random.below(12));
    const TrafficState state = seededTraffic(random, grid, seed % 3 == 0);
    const Mobility mobility(grid, {}, seed % 7 == 0 ? 2 : 1);
    ReservationTable table;
    const TrafficView traffic(state, table, {mobility, std::array{1.0, 2.5}[seed % 2]},
                              {.unpredictableStay = seed % 5 == 0});
    const Cell start = anyPlace(random, mobility);
    const TimedQuery query{.start = {start.centre(), state.now},
                           .goal = anyPlace(random, mobility),
                           .stays = seed % 4 != 0,
                           .lingers = 2 / traffic.speed()};
    if (!mobility.canStand(start) || !mobility.canStand(query.goal)) continue;

    const double earliest = searchPlainly(query, traffic).arrival();
    const Answer quick = askQuickly(query, traffic);
    CHECK(askQuickly(query, traffic, 3).route == quick.route);
    if (!quick.route) {
      CHECK(seed % 3 == 0);
    } else if (quick.route->empty()) {
      CHECK(earliest == infinity);
      ++impossible;
    } else {
      CHECK(quick.route->back().time == Catch::Approx(earliest).margin(1e-7).epsilon(0));
      checkWalk(*quick.route, query, traffic);
      delayed +=
          earliest > state.now + PathFinder(grid).find(start, query.goal).cost / traffic.speed() + 1 ? 1 : 0;
    }
  }
  CHECK(delayed > 80);
  CHECK(impossible > 30);
}

TEST_CASE("A goal that is crossed late costs quick SIPP little more than the walk") {
  const Grid grid(60, 60, std::string(3600, '.'));
  TrafficState state;
  state.movers = {walkerAlong(grid, PathFinder(grid).find({50, 0}, {50, 59}).cells(), 0.3, Ending::vanish)};
  ReservationTable table;
  const TrafficView traffic(state, table, {Mobility(grid)});
  const TimedQuery query{.start = {{0, 20}, 0}, .goal = {50, 30}};
  const TimedSearch plain = searchPlainly(query, traffic);
  const Answer quick = askQuickly(query, traffic);
  CHECK(quick.route.value_or(std::vector<Waypoint>(1)).back().time == Catch::Approx(31 / 0.3 + 1));
  CHECK(plain.arrival() == Catch::Approx(31 / 0.3 + 1));
  CHECK(plain.visited().size() > 3000);
  CHECK(quick.expanded < 200);
}

TEST_CASE("Quick SIPP leaves to plain SIPP a way that lies beyond the turns that it follows") {
  const Grid grid(3, 1, "...");
  TrafficState state;
  state.doors = {{{1, 0}, 1, 3}};
  state.movers = {{.plan = std::make_shared<const Route>(std::vector<Waypoint>{{{2, 0}, 0}, {{2, 0}, 1000}},
                                                         Ending::vanish)}};
  ReservationTable table;
  const TrafficView traffic(state, table, {Mobility(grid)});
  const TimedQuery query{.start = {{0, 0}, 0}, .goal = {2, 0}};
  CHECK_FALSE(askQuickly(query, traffic).route);
  CHECK(searchPlainly(query, traffic).arrival() == 1003);
}
