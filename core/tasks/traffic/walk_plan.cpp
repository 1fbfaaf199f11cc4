#include "tasks/traffic/walk_plan.hpp"

#include "base/text.hpp"
#include "sim/no_path.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/movers.hpp"
#include "tasks/traffic/own_search.hpp"
#include "tasks/traffic/timed_question.hpp"
#include "tasks/traffic/wording.hpp"
#include "traffic/walk.hpp"

namespace headoff {
namespace {

constexpr std::size_t largestExplainedCast = 64;
constexpr double stepsWorthDeferring = 8;

void showSearch(const Stage& stage, const std::vector<Cell>& visited, const std::vector<Cell>& frontier,
                WalkPlan& plan) {
  if (!isWorthDrawing(stage, visited.size())) return;
  plan.visited = visited;
  plan.frontier = frontier;
}

Request<PathResult> searchAsOrdered(Stage& stage, Agent& self, Cell from, const MoveOrder& order,
                                    const SearchOptions& options) {
  if (order.ownSearch) return order.ownSearch->find(stage, self, from, order.goal, options);
  return findPathWithTimedDoorsOpen(stage, self, from, order.goal, options);
}

// It has no way because of another walker, and the two could be in one fleet.
bool mightSucceedJointly(const Stage& stage, const Agent& self, const TrafficPlan& plan) {
  const Conflict& cause = plan.goalTaken ? *plan.goalTaken : plan.conflict;
  if (plan.journey.exists() || cause.isDoor()) return false;
  const auto couldJoin = [](const Traits& traits) {
    return traits.plansAroundOthers && traits.destination && traits.size == 1 && !traits.hasMind;
  };
  const Traits& theirs = stage.agents()[cause.owner].traits();
  return couldJoin(self.traits()) && couldJoin(theirs) && theirs.destination != self.traits().destination;
}

}  // namespace

bool isExplained(const Stage& stage) { return stage.agents().size() <= largestExplainedCast; }

Request<WalkPlan> makePlan(Stage& stage, Agent& self, const MoveOrder& order, const TrafficRule& rule,
                           double crossedArrival) {
  const int size = order.search.size;
  const Mobility mobility(gridWithTimedDoorsOpen(stage), order.search.abilities, size);
  const Departure departure = departureFrom(self.plan, mobility, stage.now());
  SearchOptions options = order.search;
  options.trace = isWorthDrawing(stage);
  const PathResult path = co_await searchAsOrdered(stage, self, departure.cell, order, options);

  WalkPlan plan{.searchedFrom = departure.cell, .fallsShort = path.status == PathStatus::partial};
  showSearch(stage, path.visited, path.frontier, plan);
  if (!path.entrances.empty()) plan.entrances = path.entrances;
  // From wherever it is to the centre of the first cell.
  std::vector<Waypoint> route = timeWalk(departure.point, {departure.cell}, mobility, self.speed);
  plan.baseline.start = route.back();
  if (!path.hasPath()) {
    plan.why = say("No path: {}.", causeOfFailure(stage, path.status, departure.cell, order.goal, options));
    co_return plan;
  }

  const bool isJudged = order.target < 0 && isExplained(stage);
  WalkProblem problem{path, route.back(), rule, order.stays, isAnyAngle(options), isJudged};
  // In a big cast, taking its right of way again would set off a chain of hundreds of new plans.
  if (order.target < 0 && !isExplained(stage))
    problem.defersUntil = crossedArrival + stepsWorthDeferring / self.speed;
  const TrafficView traffic = viewTraffic(stage, self, assumptionsOf(order, rule), size);
  SearchLog log = openSearchLog(stage);
  TrafficPlan found = co_await planThroughTraffic(traffic, problem, log);
  closeSearchLog(stage, self, traffic, log, plan);
  const SearchRun run{path.algorithm, path.jumpBarrier, path.gaveUp};
  plan.why = reasonFor(stage, found, path, order.goal) + noteOnSwap(options, run);
  if (order.ownSearch) plan.why += order.ownSearch->remark(stage, self);
  plan.suggestsJoint = mightSucceedJointly(stage, self, found);
  if (plan.suggestsJoint)
    plan.why += " Planning one by one can miss a way that the traffic rule \"joint\" finds.";
  plan.hindered = found.hindered;
  plan.insists = found.insists;
  if (found.journey.exists()) {
    extend(route, found.journey.route);
    found.journey.route = std::move(route);
  }

  const bool isShortest = !order.ownSearch && isExact(mobility.grid(), options);
  plan.baseline = {.start = problem.start, .goal = path.waypoints.back(), .run = run};
  if (isShortest) plan.baseline.cheapest = path.cost;
  if (isJudged) {
    const TrafficView everybody = viewTraffic(stage, self, {.insists = found.insists}, size);
    plan.baseline.arrival = co_await measureArrival(everybody, problem, found, isShortest);
  }
  plan.journey = std::move(found.journey);
  co_return plan;
}

Assumptions assumptionsOf(const MoveOrder& order, const TrafficRule& rule) {
  return {.target = order.target, .onlyDoors = rule.rule == Rule::ignore};
}

bool isWorthDrawing(const Stage& stage, std::size_t visited) {
  return stage.agents().size() <= 12 && visited <= 100000;
}

SearchLog openSearchLog(const Stage& stage) { return {.keepsDecisive = isExplained(stage)}; }

void closeSearchLog(const Stage& stage, Agent& self, const TrafficView& traffic, const SearchLog& log,
                    WalkPlan& plan) {
  self.searches += log.searches;
  self.expanded += log.expanded;
  if (!log.decisive) return;
  showSearch(stage, log.decisive->visited, log.decisive->frontier, plan);
  plan.timedSearch = keepQuestion(traffic, *log.decisive);
}

}  // namespace headoff
