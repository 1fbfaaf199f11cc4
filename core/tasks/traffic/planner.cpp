#include "tasks/traffic/planner.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/right_of_way.hpp"
#include "tasks/traffic/valuation.hpp"
#include "tasks/traffic/walk.hpp"

namespace headoff {
namespace {

// In a bigger cast, nobody pays for searches that only explain or score.
constexpr std::size_t largestExplainedCast = 64;

bool isExplained(const Stage& stage) { return stage.agents().size() <= largestExplainedCast; }

// Sets the route that a rule found beside keeping to the plain path, if it leaves that.
void noteDetour(Journey& journey, const Planning& planning, const std::vector<Waypoint>& walk,
                Conflict conflict, bool withOptions) {
  const std::vector<Cell> plain = cellsOf(walk);
  std::size_t parts = 0;
  std::size_t onPath = 0;
  for (; parts + 1 < journey.route.size(); ++parts) {
    const Vec next = journey.route[parts + 1].at;
    if (next == journey.route[parts].at) continue;
    if (++onPath == plain.size() || plain[onPath].centre() != next) break;
  }
  if (parts + 1 == journey.route.size()) return;

  const Waypoint branch = journey.route[parts];
  const double arrival = journey.route.back().time;
  // It may have waited out the first thing in its way, and be avoiding a later one.
  const std::vector<Waypoint> onward = planning.walk(branch, {plain.begin() + onPath - 1, plain.end()});
  const std::optional<Conflict> later = planning.traffic.firstConflict(onward, planning.stays);
  const Waypoint blocked = later ? onward[later->leg] : walk[conflict.leg];
  conflict = later.value_or(conflict);
  std::string why =
      say("Leaves its path to avoid {}, and arrives at {} s", planning.traffic.nameOf(conflict), arrival);
  if (withOptions) {
    const double kept = planning.keepTo(walk.front(), plain, false).arrival();
    if (std::abs(kept - arrival) < 1e-6) return;
    why +=
        kept < infinity ? say("; keeping to it would take until {} s", kept) : "; keeping to it cannot work";
    journey.blockages.push_back(
        {blocked,
         {{kept < infinity ? say("stay on the path: {} s", decimal(kept, 1)) : "stay on the path: impossible",
           walk},
          {say("detour: {} s", decimal(arrival, 1)), journey.route, true}}});
  }
  journey.notes.push_back({branch.time, "detour", conflict.holder, why + ".",
                           planning.detailsOf(branch, conflict).set("arrival", arrival)});
}

class Planner {
 public:
  Planner(Stage& stage, Agent& self, const Errand& errand, const TrafficRule& rule, Draft& draft)
      : stage_(stage),
        self_(self),
        errand_(errand),
        rule_(rule),
        draft_(draft),
        mobility_(gridWithTimedDoorsOpen(stage), errand.search.abilities, errand.search.size),
        departure_(departureOf(self, mobility_, stage.now())),
        leadIn_(timeWalk(departure_.point, {departure_.cell}, mobility_, self.speed)) {}

  Plan run();

 private:
  std::optional<PathResult> searchPlainly();
  bool attempt(const Traffic& traffic, const PathResult& path);
  std::optional<Journey> applyRule(const Planning& planning, const std::vector<Waypoint>& walk,
                                   const Conflict& conflict);
  std::string whyBlocked(const Planning& planning, const Conflict& conflict) const;
  void measure(const PathResult& path);

  Stage& stage_;
  Agent& self_;
  const Errand& errand_;
  const TrafficRule& rule_;
  Draft& draft_;
  Mobility mobility_;
  Departure departure_;
  std::vector<Waypoint> leadIn_;  // to the centre of the first cell
  Plan plan_;
  bool ranSipp_ = false;
};

Plan Planner::run() {
  if (!draft_.path) draft_.path = searchPlainly();
  if (!draft_.path) return {};
  const PathResult& path = *draft_.path;
  draft_.batch.rewind();
  plan_.searchedFrom = departure_.cell;
  plan_.fallsShort = path.status == PathStatus::partial;
  if (isWorthTracing(stage_, path.visited.size())) {
    plan_.journey.visited = path.visited;
    plan_.journey.frontier = path.frontier;
  }
  if (!path.hasPath()) {
    plan_.why = say("No path: {}.",
                    causeOfFailure(stage_, path.status, departure_.cell, errand_.goal, errand_.search));
    return std::move(plan_);
  }

  // Each outlook asks more of the others than the one before it.
  Outlook outlook = outlookOf(errand_, rule_);
  outlook.strangersStay = true;
  const Traffic wary(stage_, self_, outlook);
  outlook.strangersStay = false;
  bool found = attempt(wary, path);
  if (!found && wary.strangersVersion() != 0) found = attempt(Traffic(stage_, self_, outlook), path);
  if (!found && !outlook.onlyDoors && rightOfWay(stage_).couldInsist(stage_, self_)) {
    outlook.insists = true;
    plan_.insists = attempt(Traffic(stage_, self_, outlook), path);
    if (plan_.insists) plan_.why += " It had no way round those before it, so they give way.";
  }
  plan_.why += noteOnSwap(errand_.search, path.algorithm);
  measure(path);
  return std::move(plan_);
}

std::optional<PathResult> Planner::searchPlainly() {
  SearchOptions options = errand_.search;
  options.trace = isWorthTracing(stage_);
  if (&mobility_.grid() == &stage_.grid())
    return stage_.findPathAtOnce(self_, departure_.cell, errand_.goal, options);
  PathResult path = finderWithTimedDoorsOpen(stage_).find(departure_.cell, errand_.goal, options);
  stage_.countSearchAtOnce(self_, path.expanded);
  return path;
}

bool Planner::attempt(const Traffic& traffic, const PathResult& path) {
  const Planning planning{stage_, traffic, draft_.batch, rule_, path.waypoints.back(), errand_.stays};
  const bool reacts = rule_.isReactive() && !traffic.isEmpty();
  std::vector<Waypoint> walk;
  if (isAnyAngle(errand_.search) && !reacts) {
    walk = timeLegs(leadIn_.back(), path, mobility_, self_.speed);
  }
  std::optional<Conflict> conflict;
  if (walk.empty() || traffic.firstConflict(walk, errand_.stays)) {
    walk = planning.walk(leadIn_.back(), path.cells());
    if (!reacts) conflict = traffic.firstConflict(walk, true);
    const bool comesAfterwards = conflict && conflict->time >= walk.back().time + planning.timeToLeave();
    if (comesAfterwards && !errand_.stays) conflict.reset();
  }
  plan_.why =
      say("Found a path {} {} that costs {}, after {} expansion{}.", plan_.fallsShort ? "towards" : "to",
          errand_.goal, path.cost, path.expanded, path.expanded == 1 ? "" : "s");
  if (conflict) {
    plan_.hindered = true;
    std::optional<Journey> journey = applyRule(planning, walk, *conflict);
    if (!journey) {
      plan_.why = say("No path: {}.", whyBlocked(planning, *conflict));
      return false;
    }
    noteWaits(*journey, planning);
    walk = std::move(journey->route);
    plan_.journey.notes = std::move(journey->notes);
    plan_.journey.blockages = std::move(journey->blockages);
  }
  plan_.journey.route = leadIn_;
  extend(plan_.journey.route, walk);
  return true;
}

std::optional<Journey> Planner::applyRule(const Planning& planning, const std::vector<Waypoint>& walk,
                                          const Conflict& conflict) {
  const std::string meeting = say("Its path to {} would meet {} at {} s", errand_.goal,
                                  planning.traffic.nameOf(conflict), conflict.time);
  const char* method = "so it plans with safe intervals";
  if (rule_.rule == Rule::valuation) {
    if (std::optional<Journey> journey = valueWaiting(planning, walk, conflict)) {
      plan_.why =
          say("{}, so it values its options there, to arrive at {} s.", meeting, journey->route.back().time);
      return journey;
    }
    method = "and it cannot follow, go round or overtake, so it falls back to SIPP";
  }
  TimedQuery query = planning.query(walk.front(), Caution::waits);
  if (rule_.rule == Rule::wait) {
    query.path = cellsOf(walk);
    method = "so it waits on the way";
  } else if (rule_.rule == Rule::knownRoute) {
    query.caution = rule_.literal ? Caution::literal : Caution::neverWaits;
    method = rule_.literal ? "but the paper's rule misses that, and claims"
                           : "so it searches again without the unsafe steps";
  }
  ranSipp_ = query.caution == Caution::waits && query.path.empty() && rule_.rule != Rule::ignore;
  const TimedSearch& search = planning.search(std::move(query));
  if (!search.visited().empty() && rule_.rule != Rule::wait &&
      isWorthTracing(stage_, search.visited().size())) {
    plan_.journey.visited = search.visited();
    plan_.journey.frontier = search.frontier();
  }
  if (!search.found()) return std::nullopt;
  plan_.why = say("{}, {} to arrive at {} s.", meeting, method, search.arrival());
  Journey journey{search.route()};
  noteDetour(journey, planning, walk, conflict, errand_.target < 0 && isExplained(stage_));
  return journey;
}

std::string Planner::whyBlocked(const Planning& planning, const Conflict& conflict) const {
  const Traffic& traffic = planning.traffic;
  if (const std::optional<Conflict> hold =
          errand_.stays ? traffic.lastingHold(planning.goal) : std::nullopt) {
    return say(hold->until == infinity     ? "{} parks on the goal"
               : hold->holder == timedDoor ? "{} keeps closing on the goal, so it could never stay there"
                                           : "{} keeps crossing the goal, so it could never stay there",
               traffic.nameOf(*hold));
  }
  return say(rule_.rule == Rule::wait         ? "it keeps to its path, and no wait gets it past {}"
             : rule_.rule == Rule::knownRoute ? "it never waits, and finds no way past {}"
                                              : "there is no safe way past {}",
             traffic.nameOf(conflict));
}

void Planner::measure(const PathResult& path) {
  Yardstick& yardstick = plan_.yardstick;
  yardstick.start = leadIn_.back();
  yardstick.goal = path.waypoints.back();
  yardstick.algorithm = path.algorithm;
  if (isExact(mobility_.grid(), errand_.search)) yardstick.cheapest = path.cost;
  if (errand_.target >= 0 || !isExplained(stage_)) return;

  const Traffic traffic(stage_, self_, {.size = errand_.search.size, .insists = plan_.insists});
  if (traffic.isEmpty()) return;
  const Planning planning{stage_, traffic, draft_.batch, rule_, yardstick.goal, errand_.stays};
  const std::vector<Waypoint> walk = planning.walk(yardstick.start, path.cells());
  const bool meets = traffic.firstConflict(walk, errand_.stays).has_value();
  yardstick.timed = traffic.hasTimetables();
  if (!yardstick.timed && (!meets || rule_.rule == Rule::ignore)) return;
  const std::vector<Waypoint>& route = plan_.journey.route;
  if (ranSipp_) {
    yardstick.earliest = route.empty() ? infinity : route.back().time;
  } else if (!meets && yardstick.cheapest) {
    yardstick.earliest = walk.back().time;
  } else {
    yardstick.earliest = planning.search(planning.query(yardstick.start, Caution::waits), false).arrival();
  }
  yardstick.clashes = !rule_.isReactive() && traffic.firstConflict(route, errand_.stays && !route.empty());
}

}  // namespace

Outlook outlookOf(const Errand& errand, const TrafficRule& rule) {
  return {.target = errand.target, .size = errand.search.size, .onlyDoors = rule.rule == Rule::ignore};
}

Plan makePlan(Stage& stage, Agent& self, const Errand& errand, const TrafficRule& rule, Draft& draft) {
  return Planner(stage, self, errand, rule, draft).run();
}

}  // namespace headoff
