#include "traffic/planning.hpp"

#include "space/timed_walk.hpp"
#include "traffic/quick_sipp.hpp"

namespace headoff {

TimedQuery Planning::query(Waypoint start, StepRule steps) const {
  return {.start = start, .goal = goal, .stays = stays, .steps = steps, .lingers = timeToLeave()};
}

TimedQuery Planning::queryAlong(Waypoint start, std::vector<Cell> path) const {
  TimedQuery along = query(start);
  along.path = std::move(path);
  return along;
}

Request<> Planning::run(TimedSearch& search) const {
  co_await search;
  ++log.searches;
  log.expanded += std::ssize(search.visited());
  co_return {};
}

Request<std::vector<Waypoint>> Planning::findRoute(TimedQuery query, double unhindered) const {
  if (!log.keepsDecisive) {
    std::optional<std::vector<Waypoint>> route = co_await quickSipp(query, traffic, unhindered, log.expanded);
    if (route) {
      ++log.searches;
      co_return std::move(*route);
    }
  }
  TimedSearch search(std::move(query), traffic);
  co_await run(search);
  if (!search.visited().empty() && rule.rule != Rule::wait) noteAsDecisive(search);
  co_return search.route();
}

void Planning::noteAsDecisive(const TimedSearch& search) const {
  if (!log.keepsDecisive) return;
  log.decisive = {search.query(), traffic.assumptions(), search.visited(), search.frontier()};
}

std::vector<Waypoint> Planning::walk(Waypoint start, const std::vector<Cell>& path) const {
  return timeWalk(start, path, traffic.mobility(), traffic.speed());
}

std::optional<Conflict> Planning::causeOfWait(const std::vector<Waypoint>& route, int index) const {
  if (route[index].at != route[index + 1].at) return std::nullopt;
  const double wait = route[index + 1].time - route[index].time;
  std::vector<Waypoint> withoutWait(route.begin() + index + 1, route.end());
  for (Waypoint& waypoint : withoutWait) waypoint.time -= wait;
  return traffic.firstConflict(withoutWait, stays);
}

}  // namespace headoff
