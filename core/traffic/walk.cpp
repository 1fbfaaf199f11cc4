#include "traffic/walk.hpp"

#include <algorithm>

#include "space/timed_walk.hpp"

namespace headoff {

Departure departureFrom(const Route& plan, const Mobility& mobility, double now) {
  const Waypoint stop = plan.nextStop(now);
  const Cell ahead = nearestCell(stop.at);
  if (mobility.canStand(ahead)) return {stop, ahead};
  const Waypoint here{plan.positionAt(now), now};
  const Cell behind = nearestCell(plan.between(now, now).front().at);
  return {here, mobility.canStand(behind) ? behind : ahead};
}

std::vector<Waypoint> timeLegs(Waypoint start, const PathResult& path, const Mobility& mobility,
                               double speed) {
  std::vector<Waypoint> timed = timeWalk(start, {path.waypoints.front()}, mobility, speed);
  const std::size_t first = timed.size();
  const double begins = timed.back().time;
  const auto costAt = [&](Vec point) { return mobility.grid().tile(nearestCell(point)).cost; };
  double effort = 0;
  for (std::size_t leg = 1; leg < path.waypoints.size(); ++leg) {
    // A waypoint in every cell lets the walker change its mind as soon as one on the grid would.
    const Cell from = path.waypoints[leg - 1];
    const Cell span = path.waypoints[leg] - from;
    const int pieces = std::max(std::abs(span.x), std::abs(span.y));
    for (int piece = 1; piece <= pieces; ++piece) {
      const Vec last = timed.back().at;
      const Vec next = from.centre() + span.centre() * piece / pieces;
      effort += distance(last, next) * (costAt(last) + costAt(next));
      timed.push_back({next, effort});
    }
  }
  for (std::size_t i = first; i < timed.size(); ++i) {
    timed[i].time = begins + timed[i].time / effort * path.cost / speed;
  }
  return timed;
}

std::vector<Cell> cellsOf(const std::vector<Waypoint>& walk) {
  std::vector<Cell> cells;
  for (const Waypoint& waypoint : walk) {
    const Cell cell = nearestCell(waypoint.at);
    if (cells.empty() || cells.back() != cell) cells.push_back(cell);
  }
  return cells;
}

void extend(std::vector<Waypoint>& walk, const std::vector<Waypoint>& rest) {
  walk.insert(walk.end(), rest.begin() + (walk.empty() ? 0 : 1), rest.end());
}

}  // namespace headoff
