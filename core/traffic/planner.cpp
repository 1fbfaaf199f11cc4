#include "traffic/planner.hpp"

#include <algorithm>

#include "traffic/right_of_way.hpp"
#include "traffic/valuation.hpp"
#include "traffic/walk.hpp"

namespace headoff {
namespace {

// Where a route leaves a path: an index into each.
struct Fork {
  int waypoint;
  int place;
};

std::optional<Fork> forkOf(const std::vector<Waypoint>& route, const std::vector<Cell>& path) {
  int place = 0;
  for (int waypoint = 0; waypoint + 1 < std::ssize(route); ++waypoint) {
    const Vec next = route[waypoint + 1].at;
    if (next == route[waypoint].at) continue;
    const bool keepsToPath = place + 1 < std::ssize(path) && path[place + 1].centre() == next;
    if (!keepsToPath) return Fork{waypoint, place};
    ++place;
  }
  return std::nullopt;
}

// Adds a manoeuvre for each run of waits for one mover.
void addWaits(Journey& journey, const Planning& planning) {
  const std::vector<Waypoint>& route = journey.route;
  std::vector<Manoeuvre>& manoeuvres = journey.manoeuvres;
  Conflict last{.owner = notAMover};
  for (int i = 0; i + 1 < std::ssize(route); ++i) {
    const std::optional<Conflict> cause = planning.causeOfWait(route, i);
    if (!cause) continue;
    const bool sameAsLast = last.owner == cause->owner && (!last.isDoor() || last.cell == cause->cell);
    last = *cause;
    const Waypoint where = route[i];
    const auto tellsOfIt = [&](const Manoeuvre& other) {
      return other.where.time == where.time && other.waits();
    };
    if (sameAsLast || std::ranges::any_of(manoeuvres, tellsOfIt)) continue;
    const auto isLater = [&](const Manoeuvre& other) { return other.where.time > where.time; };
    const double seconds = route[i + 1].time - where.time;
    manoeuvres.insert(std::ranges::find_if(manoeuvres, isLater),
                      {Manoeuvre::Kind::wait, where, last, seconds});
  }
}

class Planner {
 public:
  Planner(const WalkProblem& problem, SearchLog& log) : problem_(problem), log_(log) {}

  // Replaces the plan's journey with the best under these assumptions.
  Request<> attempt(const TrafficView& traffic, Assumptions assumptions);
  TrafficPlan& plan() { return plan_; }

 private:
  std::optional<Conflict> layOutWalk(const Planning& planning);
  TimedQuery chooseSearch(const Planning& planning);
  Request<> search(const Planning& planning);
  Request<> addDetour(const Planning& planning, Fork fork);

  const WalkProblem& problem_;
  SearchLog& log_;
  std::vector<Waypoint> walk_;  // the plain path, timed
  TrafficPlan plan_;
};

Request<> Planner::attempt(const TrafficView& traffic, Assumptions assumptions) {
  const TrafficView view = traffic.assuming(assumptions);
  const Planning planning{view, problem_.rule, problem_.path.waypoints.back(), problem_.stays, log_};
  const std::optional<Conflict> blockage = layOutWalk(planning);
  const std::optional<Conflict> conflict =
      blockage || problem_.rule.isReactive() ? blockage : view.firstToll(walk_);
  plan_.journey = {};
  plan_.goalTaken.reset();
  if (!conflict) {
    plan_.method = TrafficPlan::Method::plainPath;
    plan_.journey.route = walk_;
    co_return {};
  }
  plan_.conflict = *conflict;
  plan_.hindered = true;
  plan_.isPassable = !blockage;
  if (problem_.rule.rule == Rule::valuation && blockage) {
    plan_.method = TrafficPlan::Method::valuation;
    plan_.journey = co_await valueWaiting(planning, walk_, plan_.conflict);
  }
  if (!plan_.journey.exists()) co_await search(planning);
  addWaits(plan_.journey, planning);
  if (!plan_.journey.exists() && problem_.stays) plan_.goalTaken = view.lastingReservation(planning.goal);
  co_return {};
}

// Times the plain path, and gives what it meets that the rule must deal with in advance.
std::optional<Conflict> Planner::layOutWalk(const Planning& planning) {
  const TrafficView& traffic = planning.traffic;
  const bool reacts = problem_.rule.isReactive() && !traffic.isEmpty();
  if (problem_.isAnyAngle && !reacts) {
    walk_ = timeLegs(problem_.start, problem_.path, traffic.mobility(), traffic.speed());
    if (!traffic.firstConflict(walk_, problem_.stays) && !traffic.firstToll(walk_)) return std::nullopt;
  }
  walk_ = planning.walk(problem_.start, problem_.path.cells());
  if (reacts) return std::nullopt;
  const std::optional<Conflict> conflict = traffic.firstConflict(walk_, true);
  const double goneAt = problem_.stays ? infinity : walk_.back().time + planning.timeToLeave();
  if (conflict && conflict->time >= goneAt) return std::nullopt;
  return conflict;
}

TimedQuery Planner::chooseSearch(const Planning& planning) {
  using Method = TrafficPlan::Method;
  const TrafficRule& rule = problem_.rule;
  if (rule.rule == Rule::wait) {
    plan_.method = Method::waiting;
    return planning.queryAlong(walk_.front(), cellsOf(walk_));
  }
  if (rule.rule == Rule::knownRoute) {
    plan_.method = rule.literal ? Method::exactMeetings : Method::safeSteps;
    return planning.query(walk_.front(), rule.literal ? StepRule::noExactMeeting : StepRule::safeWithoutWait);
  }
  plan_.method = rule.rule == Rule::valuation ? Method::sippAfterValuation : Method::sipp;
  plan_.ranSipp = rule.rule != Rule::ignore;
  return planning.query(walk_.front());
}

Request<> Planner::search(const Planning& planning) {
  plan_.journey.route = co_await planning.findRoute(chooseSearch(planning), walk_.back().time);
  const std::optional<Fork> fork = forkOf(plan_.journey.route, cellsOf(walk_));
  if (fork) co_await addDetour(planning, *fork);
  co_return {};
}

// Sets the route that a search found beside keeping to the plain path.
Request<> Planner::addDetour(const Planning& planning, Fork fork) {
  Journey& journey = plan_.journey;
  const std::vector<Cell> plain = cellsOf(walk_);
  Manoeuvre detour{.kind = Manoeuvre::Kind::detour,
                   .where = journey.route[fork.waypoint],
                   .cause = plan_.conflict,
                   .arrival = journey.arrival(),
                   .blockedAt = walk_[plan_.conflict.leg]};
  // It may have waited out the first thing in its way, and be avoiding a later one.
  const std::vector<Waypoint> onward = planning.walk(detour.where, {plain.begin() + fork.place, plain.end()});
  if (const std::optional<Conflict> later = planning.traffic.firstConflict(onward, planning.stays)) {
    detour.cause = *later;
    detour.blockedAt = onward[later->leg];
  }
  if (problem_.weighsDetours) {
    TimedSearch keeping(planning.queryAlong(walk_.front(), plain), planning.traffic);
    co_await keeping;
    if (std::abs(keeping.arrival() - detour.arrival) < 1e-6) co_return {};
    detour.choices.push_back({Choice::Kind::keepToPath, keeping.arrival(), walk_});
    detour.choices.push_back({Choice::Kind::detour, detour.arrival, journey.route, true});
  }
  journey.manoeuvres.push_back(std::move(detour));
  co_return {};
}

}  // namespace

Request<TrafficPlan> planThroughTraffic(const TrafficView& traffic, const WalkProblem& problem,
                                        SearchLog& log) {
  Planner planner(problem, log);
  TrafficPlan& plan = planner.plan();
  // Each attempt asks more of the others than the one before it.
  Assumptions assumptions = traffic.assumptions();
  assumptions.unpredictableStay = true;
  assumptions.defers = problem.defersUntil > -infinity;
  co_await planner.attempt(traffic, assumptions);
  const bool hasDeferred = std::exchange(assumptions.defers, false);
  if (hasDeferred && plan.journey.arrival() > problem.defersUntil)
    co_await planner.attempt(traffic, assumptions);
  assumptions.unpredictableStay = false;
  if (!plan.journey.exists() && traffic.unpredictableVersion() != 0) {
    co_await planner.attempt(traffic, assumptions);
  }
  if (!plan.journey.exists() && !assumptions.onlyDoors &&
      couldInsist(traffic.state(), traffic.viewpoint().mover)) {
    assumptions.insists = true;
    co_await planner.attempt(traffic, assumptions);
    plan.insists = plan.journey.exists();
  }
  co_return std::move(plan);
}

}  // namespace headoff
