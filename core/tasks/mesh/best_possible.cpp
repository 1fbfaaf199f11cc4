#include "tasks/mesh/best_possible.hpp"

#include "mesh/interception.hpp"
#include "sim/obstacles.hpp"
#include "tasks/mesh/ground.hpp"

namespace headoff {
namespace {

std::shared_ptr<const Ground> clearedGround(const Stage& stage, const Agent& agent) {
  const Grid& grid = gridWithout(stage, Clearing::movingObstacles);
  return Ground::of(stage, grid, Ground::sourceOf(stage, grid, agent));
}

bool isEvenFor(const Ground& ground, const Agent& agent) {
  const SearchOptions unit{.abilities = agent.abilities, .caution = 0};
  return navmesh::unevennessOf(ground.tiles(), unit) == navmesh::Unevenness::none;
}

}  // namespace

Request<std::optional<ShortestWay>> findShortestWay(const Stage& stage, const Agent& agent, Vec from,
                                                    Vec to) {
  const std::shared_ptr<const Ground> ground = clearedGround(stage, agent);
  if (ground->mesh() == nullptr) co_return std::nullopt;
  const bool isEven = isEvenFor(*ground, agent);
  navmesh::Polyanya search(*ground->mesh());
  search.begin(from, to);
  co_await search;
  const double length = search.result().cost;
  co_return ShortestWay{length, length * ground->tiles().cheapestCost(), isEven};
}

Request<std::optional<Waypoint>> findCatchAtAnyAngle(const Stage& stage, const Agent& pursuer, Waypoint start,
                                                     const Route& target, double reach) {
  const std::shared_ptr<const Ground> ground = clearedGround(stage, pursuer);
  if (ground->mesh() == nullptr || !isEvenFor(*ground, pursuer)) co_return std::nullopt;
  const navmesh::Pursuer mover{start.at, pursuer.speed / ground->tiles().cheapestCost(), reach};
  if (mover.speed <= 0) co_return std::nullopt;
  navmesh::InterceptionSearch search(*ground->mesh());
  // A loop is unrolled further each time, until the catch falls within it.
  constexpr double mostLaps = 256;
  for (double laps = 1; laps <= mostLaps; laps *= 4) {
    const bool loops = target.period() > 0;
    const double until = loops ? std::max(start.time, target.waypoints().back().time) + laps * target.period()
                               : target.endTime();
    std::vector<Waypoint> route = target.between(start.time, std::max(until, start.time));
    for (Waypoint& waypoint : route) waypoint.time -= start.time;
    search.begin(mover, route);
    co_await search;
    const double time = start.time + search.result().time;
    if (time == infinity || (time > until && target.ending() == Ending::vanish)) break;
    if (time <= until || !loops) co_return Waypoint{target.positionAt(time), time};
  }
  co_return std::nullopt;
}

}  // namespace headoff
