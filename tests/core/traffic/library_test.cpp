// The traffic library by itself, with no scene.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "base/random.hpp"
#include "search/path_finder.hpp"
#include "space/timed_walk.hpp"
#include "traffic/baseline.hpp"
#include "traffic/collisions.hpp"
#include "traffic/reaction.hpp"
#include "traffic/right_of_way.hpp"

using namespace headoff;

namespace {

Grid gridOfRows(const std::vector<std::string>& rows, int moves = 8) {
  std::string symbols;
  for (const std::string& row : rows) symbols += row;
  return {static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), symbols, {.moves = moves}};
}

Mover moverAlong(const Grid& grid, Cell from, Cell to, Ending ending, double speed = 1) {
  const std::vector<Cell> cells = PathFinder(grid).find(from, to).cells();
  const std::vector<Waypoint> walk = timeWalk({from.centre(), 0}, cells, Mobility(grid), speed);
  return {.plan = std::make_shared<const Route>(walk, ending), .speed = speed};
}

Mover plannerAlong(const Grid& grid, Cell from, Cell to, Intent intent = {}) {
  Mover planner = moverAlong(grid, from, to, Ending::park);
  planner.kind = Mover::Kind::planner;
  planner.announced = false;
  planner.intent = intent;
  return planner;
}

// A walker of speed 1 among the traffic.
struct Street {
  Grid grid;
  TrafficState traffic;
  ReservationTable table;
  SearchLog log;

  TrafficView view() { return {traffic, table, {.mobility = Mobility(grid)}}; }

  TrafficPlan plan(Cell from, Cell to, const TrafficRule& rule, Budget instalment = unlimitedBudget) {
    const PathResult path = PathFinder(grid).find(from, to);
    const WalkProblem problem{.path = path, .start = {from.centre(), 0}, .rule = rule, .weighsDetours = true};
    const TrafficView seen = view();
    Request<TrafficPlan> request = planThroughTraffic(seen, problem, log);
    for (Budget budget = instalment; !request.advance(budget); budget = instalment) ++pauses;
    return request.takeAnswer();
  }

  int pauses = 0;
};

Street headOnStreet() {
  Street street{gridOfRows({"##.######", "........."})};
  street.traffic.movers = {moverAlong(street.grid, {7, 1}, {0, 1}, Ending::vanish)};
  return street;
}

Street streetWithBay() {
  Street street{gridOfRows({"###......#####", "..............", ".############.", ".############.",
                            ".############.", ".############.", ".............."})};
  street.traffic.movers = {moverAlong(street.grid, {2, 1}, {12, 1}, Ending::vanish, 0.25)};
  return street;
}

// With straight steps of one second each, a cell is either taken or free for a whole second.
bool isTakenDuring(const TrafficState& traffic, Cell cell, int second) {
  return std::ranges::any_of(traffic.movers, [&](const Mover& mover) {
    if (mover.plan->ending() == Ending::vanish && second >= mover.plan->endTime()) return false;
    return mover.plan->positionAt(second) == cell.centre() ||
           mover.plan->positionAt(second + 1) == cell.centre();
  });
}

// Breadth-first over whole seconds.
double earliestSecond(const Street& street, Cell from, Cell to) {
  constexpr int lastSecond = 80;
  const auto canPark = [&](int arrival) {
    for (int second = arrival; second <= lastSecond; ++second) {
      if (isTakenDuring(street.traffic, to, second)) return false;
    }
    return true;
  };
  std::set<int> reached{street.grid.indexOf(from)};
  for (int second = 0; second < lastSecond; ++second) {
    if (reached.contains(street.grid.indexOf(to)) && canPark(second)) return second;
    std::set<int> next;
    for (const int index : reached) {
      const Cell here = street.grid.cellAt(index);
      if (isTakenDuring(street.traffic, here, second)) continue;
      next.insert(index);
      Mobility(street.grid).forEachStep(here, [&](Cell there, double /*cost*/) {
        if (!isTakenDuring(street.traffic, there, second)) next.insert(street.grid.indexOf(there));
      });
    }
    reached = next;
  }
  return infinity;
}

}  // namespace

TEST_CASE("SIPP arrives as early as a search over every second does") {
  const Grid grid = gridOfRows({".......", ".#.#.#.", ".......", ".#.###.", "......."}, 4);
  Random random(7);
  const auto anyFloor = [&] {
    Cell cell{1, 1};
    while (!Mobility(grid).canStand(cell)) cell = grid.cellAt(random.below(35));
    return cell;
  };
  int hindered = 0;
  int impossible = 0;
  for (int trial = 0; trial < 150; ++trial) {
    CAPTURE(trial);
    Street street{grid};
    for (int count = 0; count < 3; ++count) {
      const Cell from = anyFloor();
      street.traffic.movers.push_back(
          moverAlong(grid, from, anyFloor(), count == 0 ? Ending::park : Ending::vanish));
    }
    const Cell from = anyFloor();
    const Cell to = anyFloor();
    const TrafficPlan plan = street.plan(from, to, {});
    CHECK(plan.journey.arrival() == earliestSecond(street, from, to));
    hindered += plan.hindered ? 1 : 0;
    impossible += plan.journey.exists() ? 0 : 1;
  }
  CHECK(hindered - impossible > 30);
  CHECK(impossible > 5);
}

TEST_CASE("A plan gives its reasons as data") {
  Street street = headOnStreet();
  const TrafficPlan plan = street.plan({0, 1}, {8, 1}, {});
  CHECK(plan.method == TrafficPlan::Method::sipp);
  CHECK(plan.conflict.owner == 0);
  CHECK(plan.journey.arrival() == 13);
  REQUIRE(plan.journey.manoeuvres.size() == 2);
  const Manoeuvre& detour = plan.journey.manoeuvres[0];
  CHECK(detour.kind == Manoeuvre::Kind::detour);
  CHECK(detour.choices.front().value == infinity);
  const Manoeuvre& wait = plan.journey.manoeuvres[1];
  CHECK(wait.where.at == Vec{2, 0});
  CHECK(wait.seconds == 3);

  CHECK_FALSE(street.plan({0, 1}, {8, 1}, {.rule = Rule::wait}).journey.exists());
  CHECK_FALSE(street.plan({0, 1}, {8, 1}, {.rule = Rule::knownRoute}).journey.exists());
}

TEST_CASE("The paper's literal rule is measured as a clash") {
  Street street = headOnStreet();
  const TrafficRule literal{.rule = Rule::knownRoute, .literal = true};
  const TrafficPlan plan = street.plan({0, 1}, {8, 1}, literal);
  const PathResult path = PathFinder(street.grid).find({0, 1}, {8, 1});
  const ArrivalBaseline baseline =
      measureArrival(street.view(), {path, {{0, 1}, 0}, literal}, plan, true).finish();
  CHECK(plan.journey.arrival() == 8);
  CHECK(baseline.clashes);
  CHECK(baseline.earliest == 13);
}

TEST_CASE("Waiting valuation chooses its cheapest option, however its work is cut up") {
  Street street = streetWithBay();
  const TrafficPlan whole = street.plan({0, 1}, {13, 1}, {.rule = Rule::valuation});
  REQUIRE(whole.method == TrafficPlan::Method::valuation);
  const std::vector<Choice>& choices = whole.journey.manoeuvres.front().choices;
  REQUIRE(choices.size() == 3);
  CHECK(choices[2].kind == Choice::Kind::overtake);
  CHECK(choices[2].chosen);
  CHECK(choices[2].value < std::min(choices[0].value, choices[1].value));

  Street again = streetWithBay();
  CHECK(again.plan({0, 1}, {13, 1}, {.rule = Rule::valuation}, 1).journey.route == whole.journey.route);
  CHECK(again.log.expanded == street.log.expanded);
  CHECK(again.pauses >= again.log.expanded - again.log.searches);
}

TEST_CASE("A timed door is waited for, and is no place to stay") {
  Street street{gridOfRows({"....."})};
  street.traffic.doors = {{.at = {2, 0}, .closedFor = 4, .openFor = 2}};
  CHECK(street.plan({0, 0}, {4, 0}, {}).journey.arrival() == 7);
  CHECK(street.plan({0, 0}, {2, 0}, {}).goalTaken.has_value());
  street.traffic.doors[0].openFor = 1.5;  // too short to step in and out
  CHECK_FALSE(street.plan({0, 0}, {4, 0}, {}).journey.exists());
}

TEST_CASE("The reservation table follows changes of plan") {
  Street street{gridOfRows({"...", "..."})};
  street.traffic.movers = {moverAlong(street.grid, {0, 0}, {2, 0}, Ending::park)};
  CHECK(street.view().stateAt({2, 0}, 0).safeUntil == 1);
  street.traffic.movers = {moverAlong(street.grid, {0, 0}, {0, 1}, Ending::park)};
  CHECK(street.view().stateAt({2, 0}, 0).safeUntil == infinity);
  CHECK(street.view().lastingReservation({0, 1}).has_value());
  street.traffic.movers.clear();
  CHECK_FALSE(street.view().lastingReservation({0, 1}).has_value());
}

TEST_CASE("A reaction goes round where there is room, and otherwise holds back") {
  const auto reaction = [](const Grid& grid) {
    Street street{grid};
    street.traffic.movers = {moverAlong(grid, {1, 0}, {3, 0}, Ending::vanish, 0.5)};
    const TrafficView view = street.view();
    const TrafficRule rule{.rule = Rule::replan};
    const Planning planning{view, rule, {3, 0}, true, street.log};
    const std::vector<Waypoint> ahead = planning.walk({{0, 0}, 0}, {{0, 0}, {1, 0}, {2, 0}, {3, 0}});
    const Conflict conflict = view.conflictOf(ahead[0], ahead[1]).value_or(Conflict{});
    return react(planning, ahead, conflict, {}).finish().manoeuvres.at(0);
  };
  CHECK(reaction(gridOfRows({"....", "...."})).kind == Manoeuvre::Kind::reroute);
  CHECK(reaction(gridOfRows({"...."})).seconds == 2);
}

TEST_CASE("Later planners give way, and earlier ones only to one who insists") {
  Street street{gridOfRows({".....", ".....", "....."})};
  TrafficState& traffic = street.traffic;
  traffic.movers = {plannerAlong(street.grid, {1, 0}, {1, 2}), plannerAlong(street.grid, {0, 1}, {4, 1}),
                    plannerAlong(street.grid, {3, 0}, {3, 1})};
  street.table.update(traffic.movers);
  const Route& route = *traffic.movers[1].plan;
  CHECK(whoMustGiveWay(traffic, street.table, 1, route, {}) == std::vector{2});
  CHECK(whoMustGiveWay(traffic, street.table, 1, route, {.insists = true}) == std::vector{0, 2});
  CHECK(couldInsist(traffic, 1));
  CHECK_FALSE(couldInsist(traffic, 0));

  traffic.movers[2].intent = Intent{.stranded = true};
  CHECK(whoMustGiveWay(traffic, street.table, 1, route, {}).empty());
  CHECK(isAnotherStranded(traffic, 1));
  CHECK_FALSE(isAnotherStranded(traffic, 2));
}

TEST_CASE("Two that swap places collide once, unless one is after the other") {
  const Grid grid = gridOfRows({"....", "...."});
  TrafficState traffic{.now = 3};
  traffic.movers = {moverAlong(grid, {0, 0}, {3, 0}, Ending::park),
                    moverAlong(grid, {0, 1}, {3, 1}, Ending::park),
                    moverAlong(grid, {3, 0}, {0, 0}, Ending::park)};
  const std::vector<Collision> found = CollisionFinder().find(traffic, 0, 100);
  REQUIRE(found.size() == 1);
  CHECK(found[0].first == 0);
  CHECK(found[0].second == 2);
  CHECK(found[0].time == 1);

  traffic.movers[2].target = 0;
  CHECK(CollisionFinder().find(traffic, 0, 100).empty());
}

TEST_CASE("a survey leaves out just the two movers that it is told to") {
  std::vector<Mover> movers(7, {.plan = std::make_shared<const Route>(), .kind = Mover::Kind::unpredictable});
  SurveyTree tree;
  tree.update(movers);
  for (int index = 0; index < 7; ++index) {
    movers[index].planVersion = (1 << index) - 1;
    tree.update(movers[index], index);
  }
  const auto bitOf = [](int index) { return index >= 0 && index < 7 ? 1 << index : 0; };
  for (const int one : {0, 3, 6, notAMover}) {
    for (int another = -1; another < 7; ++another) {
      CHECK(tree.without(one, another).unpredictableVersion == 127 - (bitOf(one) | bitOf(another)));
    }
  }
}
