#include "tasks/traffic/walk.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "tasks/scenery/shape.hpp"
#include "tasks/traffic/doors.hpp"

namespace headoff {
namespace {

// Whether the cell lies in a pocket that is small beside the map, and smaller than the other cell's.
bool isInSmallerPocket(const Mobility& mobility, Cell cell, Cell other) {
  constexpr std::size_t enough = 300;
  const auto pocketSize = [&](Cell seed) {
    std::vector<Cell> pocket{seed};
    for (std::size_t next = 0; next < pocket.size() && pocket.size() < enough; ++next) {
      mobility.forEachStep(pocket[next], [&](Cell to, double /*cost*/) {
        if (std::find(pocket.begin(), pocket.end(), to) == pocket.end()) pocket.push_back(to);
      });
    }
    return std::min(pocket.size(), enough);
  };
  return pocketSize(cell) < pocketSize(other);
}

// Whether only doors, shapes and boxes can be what parts the two cells.
bool isOpenOnTerrain(const Stage& stage, Cell from, Cell to, const SearchOptions& options) {
  if (stage.isAsPainted()) return false;
  auto& finder = stage.scratch<std::optional<PathFinder>>();
  if (!finder) finder.emplace(stage.terrain());
  return finder->connected(from, to, options.abilities);
}

std::string whyNotStandable(const Stage& stage, Cell cell, const SearchOptions& options) {
  if (stage.terrain().tile(cell).wall) return "is inside a wall";
  if (stage.grid().tile(cell).wall) return "is under an obstacle or a closed door";
  if (Mobility(stage.grid(), options.abilities).canStand(cell)) {
    return say("has no room for a body {} cells wide", options.size);
  }
  return "is on an obstacle that it cannot pass";
}

}  // namespace

Departure departureOf(const Agent& agent, const Mobility& mobility, double now) {
  const Waypoint stop = agent.plan.nextStop(now);
  const Cell ahead = nearestCell(stop.at);
  if (mobility.canStand(ahead)) return {stop, ahead};
  const Waypoint here{agent.plan.positionAt(now), now};
  const Cell behind = nearestCell(agent.plan.between(now, now).front().at);
  return {here, mobility.canStand(behind) ? behind : ahead};
}

std::vector<Waypoint> timeLegs(Waypoint start, const PathResult& path, const Mobility& mobility,
                               double speed) {
  std::vector<Waypoint> timed = timeWalk(start, {path.waypoints.front()}, mobility, speed);
  const std::size_t first = timed.size();
  const double begins = timed.back().time;
  double effort = 0;
  for (std::size_t leg = 1; leg < path.waypoints.size(); ++leg) {
    // A waypoint in every cell lets the walker change its mind as soon as one on the grid would.
    const Cell from = path.waypoints[leg - 1];
    const Cell span = path.waypoints[leg] - from;
    const int pieces = std::max(std::abs(span.x), std::abs(span.y));
    for (int piece = 1; piece <= pieces; ++piece) {
      const Vec last = timed.back().at;
      const Vec next = from.centre() + span.centre() * piece / pieces;
      const Grid& grid = mobility.grid();
      effort +=
          distance(last, next) * (grid.tile(nearestCell(last)).cost + grid.tile(nearestCell(next)).cost);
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

bool mayClearByItself(const Stage& stage, Cell from, Cell to, const SearchOptions& options) {
  bool anyMoves = false;
  for (const Value& shape : stage.data("shapes").items()) anyMoves = anyMoves || ShapeModel(shape).moves();
  for (const Value& box : stage.data("boxes").items()) anyMoves = anyMoves || !box["through"].items().empty();
  return anyMoves && isOpenOnTerrain(stage, from, to, options);
}

std::string causeOfFailure(const Stage& stage, PathStatus status, Cell from, Cell to,
                           const SearchOptions& options) {
  const Mobility mobility(gridWithTimedDoorsOpen(stage), options.abilities, options.size);
  if (status == PathStatus::startBlocked) return "the start " + whyNotStandable(stage, from, options);
  if (!mobility.canStand(to)) return "the goal " + whyNotStandable(stage, to, options);
  if (finderWithTimedDoorsOpen(stage).connected(from, to, options.abilities)) {
    return options.size > 1 ? say("no way is open to a body {} cells wide", options.size)
                            : "every way goes against a one-way tile or a ledge";
  }
  const std::vector<Door> doors = readDoors(stage.data("doors"));
  if (isOpenOnTerrain(stage, from, to, options)) {
    const bool mayBeDoor =
        std::any_of(doors.begin(), doors.end(), [](const Door& door) { return !door.isTimed(); });
    if (stage.data("shapes").items().empty() && stage.data("boxes").items().empty())
      return "a closed door shuts the way";
    return mayBeDoor ? "an obstacle or a closed door shuts the way" : "an obstacle shuts the way";
  }
  const bool startIsShutIn = isInSmallerPocket(mobility, from, to);
  return startIsShutIn ? "the start is walled in" : "the goal is walled in";
}

}  // namespace headoff
