#include "traffic/reaction.hpp"

#include <algorithm>

#include "traffic/walk.hpp"

namespace headoff {
namespace {

// The place on the path that the search heads for.
int rejoinPlace(const TrafficRule& rule, const std::vector<Cell>& path, const std::vector<Cell>& walls) {
  const int last = static_cast<int>(path.size()) - 1;
  if (rule.rule != Rule::clip) return last;
  int place = std::min(last, rule.rejoin);
  while (place < last && std::find(walls.begin(), walls.end(), path[place]) != walls.end()) ++place;
  return place;
}

// The detour as far as it first touches the path at or beyond `rejoin`, and the path from there.
std::vector<Cell> splice(std::vector<Cell> detour, const std::vector<Cell>& path, int rejoin) {
  for (std::size_t i = 1; i < detour.size(); ++i) {
    const auto met = std::find(path.begin() + rejoin, path.end(), detour[i]);
    if (met == path.end()) continue;
    detour.resize(i);
    detour.insert(detour.end(), met, path.end());
    break;
  }
  return detour;
}

double nextMoveOf(const TrafficView& traffic, const Conflict& conflict, double now) {
  if (conflict.isDoor()) return conflict.until;
  const Route& theirs = *traffic.state().movers[conflict.owner].plan;
  return std::min(theirs.nextWaypointTime(now + 10 * timeTolerance), conflict.until);
}

Journey reroute(const Planning& planning, const std::vector<Waypoint>& ahead, const Conflict& conflict,
                const std::vector<Waypoint>& round) {
  const Waypoint here = ahead.front();
  const auto costOf = [&](const std::vector<Waypoint>& route) {
    return (route.back().time - here.time) * planning.traffic.speed();
  };
  Manoeuvre manoeuvre{.kind = Manoeuvre::Kind::reroute, .where = here, .cause = conflict, .blockedAt = here};
  manoeuvre.choices.push_back({Choice::Kind::blockedPath, costOf(ahead), ahead});
  manoeuvre.choices.push_back({Choice::Kind::goRound, costOf(round), round, true});
  return {round, {manoeuvre}};
}

Journey holdBack(const Planning& planning, Waypoint here, const std::vector<Cell>& path,
                 const Conflict& conflict) {
  const Waypoint leaves{here.at, nextMoveOf(planning.traffic, conflict, here.time)};
  if (leaves.time == infinity) return {};
  Manoeuvre manoeuvre{.kind = Manoeuvre::Kind::holdBack,
                      .where = here,
                      .cause = conflict,
                      .seconds = leaves.time - here.time,
                      .blockedAt = here};
  manoeuvre.choices.push_back({Choice::Kind::goRound});
  manoeuvre.choices.push_back({Choice::Kind::wait, manoeuvre.seconds, {}, true});
  Journey journey{planning.walk(leaves, path), {manoeuvre}};
  journey.route.insert(journey.route.begin(), here);
  return journey;
}

}  // namespace

Request<Journey> react(const Planning& planning, std::vector<Waypoint> ahead, Conflict conflict,
                       std::vector<Cell> walls) {
  const TrafficView& traffic = planning.traffic;
  const Waypoint here = ahead.front();
  const std::vector<Cell> path = cellsOf(ahead);
  // The way round may begin with a step into one who has parked, and would do so at every try.
  std::optional<Conflict> blocker = conflict;
  for (std::size_t tries = 0; tries < moveOffsets.size(); ++tries) {
    for (const Cell cell : traffic.cellsOccupied(*blocker, here.time)) walls.push_back(cell);
    const int rejoin = rejoinPlace(planning.rule, path, walls);
    TimedQuery query{.start = here, .goal = path[rejoin], .steps = StepRule::any, .walls = walls};
    TimedSearch search(std::move(query), traffic);
    co_await planning.run(search);
    planning.noteAsDecisive(search);
    if (!search.found()) break;
    const std::vector<Waypoint> round = planning.walk(here, splice(cellsOf(search.route()), path, rejoin));
    if (round.size() < 2) break;
    blocker = traffic.conflictOf(here, round[1]);
    if (!blocker) co_return reroute(planning, ahead, conflict, round);
    if (blocker->until < infinity) break;
  }
  co_return holdBack(planning, here, path, conflict);
}

Request<Journey> stepAside(const Planning& planning, Waypoint here, Conflict conflict) {
  TimedQuery query = planning.query(here);
  query.safePast = conflict.time + timeTolerance;
  TimedSearch search(std::move(query), planning.traffic);
  co_await planning.run(search);
  Journey journey{search.route()};
  if (search.found()) {
    journey.manoeuvres.push_back(
        {.kind = Manoeuvre::Kind::stepAside, .where = here, .cause = conflict, .arrival = search.arrival()});
  }
  co_return journey;
}

Request<std::vector<Waypoint>> findShelter(const TrafficView& traffic, Waypoint here, Conflict conflict,
                                           SearchLog& log) {
  const TrafficRule rule;
  const Planning planning{traffic, rule, nearestCell(here.at), true, log};
  TimedQuery query = planning.query(here);
  query.endsAnywhere = true;
  TimedSearch forGood(query, traffic);
  co_await planning.run(forGood);
  if (forGood.found() || conflict.until == infinity) co_return forGood.route();

  query.stays = false;
  query.safePast = conflict.until + planning.timeToLeave();
  TimedSearch forNow(query, traffic);
  co_await planning.run(forNow);
  co_return forNow.route();
}

}  // namespace headoff
