#include "tasks/traffic/reaction.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/traffic/walk.hpp"

namespace headoff {
namespace {

// The detour as far as it first touches the path at or beyond `rejoin`, and the path from there.
std::vector<Cell> splice(std::vector<Cell> detour, const std::vector<Cell>& path, std::size_t rejoin) {
  for (std::size_t i = 1; i < detour.size(); ++i) {
    const auto met = std::find(path.begin() + rejoin, path.end(), detour[i]);
    if (met == path.end()) continue;
    detour.resize(i);
    detour.insert(detour.end(), met, path.end());
    break;
  }
  return detour;
}

double nextMoveOf(const Planning& planning, const Conflict& conflict, double now) {
  if (conflict.holder == timedDoor) return conflict.until;
  const Route& theirs = planning.stage.agents()[conflict.holder].plan;
  return std::min(theirs.nextWaypointTime(now + 10 * timeTolerance), conflict.until);
}

}  // namespace

std::optional<Journey> react(const Planning& planning, const std::vector<Waypoint>& ahead,
                             const Conflict& conflict, std::vector<Cell> walls) {
  const Traffic& traffic = planning.traffic;
  const Waypoint here = ahead.front();
  const std::vector<Cell> path = cellsOf(ahead);
  for (const Cell cell : traffic.cellsHeld(conflict, here.time)) walls.push_back(cell);

  std::size_t rejoin = path.size() - 1;
  if (planning.rule.rule == Rule::clip) {
    rejoin = std::min<std::size_t>(rejoin, planning.rule.rejoin);
    while (rejoin + 1 < path.size() && std::count(walls.begin(), walls.end(), path[rejoin]) > 0) ++rejoin;
  }
  const TimedSearch& search = planning.search(
      {.start = here, .goal = path[rejoin], .caution = Caution::blind, .walls = std::move(walls)});

  Journey journey;
  if (isWorthTracing(planning.stage, search.visited().size())) {
    journey.visited = search.visited();
    journey.frontier = search.frontier();
  }
  const std::string name = traffic.nameOf(conflict);
  Value details = planning.detailsOf(here, conflict);
  if (search.found()) journey.route = planning.walk(here, splice(cellsOf(search.route()), path, rejoin));
  if (journey.route.size() > 1 && !traffic.conflictOf(here, journey.route[1])) {
    const double round = (journey.route.back().time - here.time) * traffic.speed();
    const double straight = (ahead.back().time - here.time) * traffic.speed();
    journey.notes = {
        {here.time, "detour", conflict.holder,
         say("Goes round {}, which costs {} where the blocked path cost {}.", name, round, straight),
         details.set("reroute", round)}};
    journey.blockages = {
        {here, {{"blocked", ahead}, {say("go round {}", decimal(round, 1)), journey.route, true}}}};
    return journey;
  }

  const Waypoint leaves{here.at, nextMoveOf(planning, conflict, here.time)};
  if (leaves.time == infinity) return std::nullopt;
  const double seconds = leaves.time - here.time;
  journey.route = planning.walk(leaves, path);
  journey.route.insert(journey.route.begin(), here);
  journey.notes = {{here.time, "wait", conflict.holder,
                    say("Waits {} s at {}, finding no safe way round {}.", seconds, here.at, name),
                    details.set("seconds", seconds)}};
  journey.blockages = {{here, {{"go round impossible", {}}, {say("wait {} s", seconds), {}, true}}}};
  return journey;
}

std::optional<Journey> stepAside(const Planning& planning, Waypoint here, const Conflict& conflict) {
  TimedQuery query = planning.query(here, Caution::waits);
  query.safePast = conflict.time + timeTolerance;
  const TimedSearch& search = planning.search(std::move(query));
  if (!search.found()) return std::nullopt;
  const std::string why = say("Steps aside for {}, and will be back at {} s.",
                              planning.traffic.nameOf(conflict), search.arrival());
  return Journey{search.route(),
                 {{here.time, "detour", conflict.holder, why,
                   planning.detailsOf(here, conflict).set("arrival", search.arrival())}}};
}

}  // namespace headoff
