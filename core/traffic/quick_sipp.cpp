#include "traffic/quick_sipp.hpp"

#include <algorithm>

#include "traffic/mapped_sipp.hpp"

namespace headoff {
namespace {

constexpr int surroundings = 3;
// With less time to spare than this, A* is as quick as hurrying.
constexpr double stepsWorthHurrying = 2;
// Few are delayed by more, and a search with a deadline has fewer holds to look at.
constexpr double usualStepsOfDelay = 20;

bool suitsMappedSipp(const TimedQuery& query, const TrafficView& traffic) {
  const bool isConfined = !query.path.empty() || !query.walls.empty() || !query.lane.empty();
  const bool hasPlainGoal = !query.endsAnywhere && query.threshold == infinity && query.safePast == -infinity;
  return query.steps == StepRule::safeIntervals && hasPlainGoal && !isConfined && !traffic.hasTolls();
}

struct MappedRoute {
  std::vector<Waypoint> route;
  double arrival;
  bool isConclusive;
};

Request<MappedRoute> runMappedSipp(const TimedQuery& query, const TrafficView& traffic,
                                   MappedSipp::Settings settings, std::int64_t& expanded) {
  MappedSipp search(query, traffic, settings);
  co_await search;
  expanded += search.expanded();
  co_return {search.route(), search.arrival(), search.isConclusive()};
}

}  // namespace

Request<std::optional<std::vector<Waypoint>>> quickSipp(const TimedQuery& query, const TrafficView& traffic,
                                                        double unhindered, std::int64_t& expanded) {
  if (!suitsMappedSipp(query, traffic)) co_return std::nullopt;
  if (query.stays && traffic.lastingReservation(query.goal)) co_return std::vector<Waypoint>();
  MappedRoute best = co_await runMappedSipp(query, traffic, {.surroundings = surroundings}, expanded);
  if (!best.isConclusive) co_return std::nullopt;
  if (best.route.empty()) co_return std::move(best.route);

  const double unbeatable = best.arrival + timeTolerance;
  const double step = traffic.secondsPerCell();
  if (unbeatable > unhindered + stepsWorthHurrying * step) {
    best = co_await runMappedSipp(query, traffic, {.deadline = unbeatable, .hurries = true}, expanded);
    if (!best.route.empty()) co_return std::move(best.route);
  }
  const double deadline = std::max(unbeatable, unhindered) + usualStepsOfDelay * step;
  best = co_await runMappedSipp(query, traffic, {deadline, unbeatable}, expanded);
  if (best.route.empty()) best = co_await runMappedSipp(query, traffic, {infinity, unbeatable}, expanded);
  if (!best.isConclusive) co_return std::nullopt;
  co_return std::move(best.route);
}

}  // namespace headoff
