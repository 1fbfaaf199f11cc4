#include "pursuit/respawn.hpp"

#include <algorithm>

#include "pursuit/flood.hpp"
#include "space/sight.hpp"

namespace headoff {
namespace {

constexpr double respawnDistance = 12;
constexpr double roomToRespawn = 2;
constexpr int respawnCellsTried = 4096;

Request<bool> isInSight(const Grid& grid, Vec eye, Vec point) {
  const bool isSeen = hasLineOfSight(grid, eye, point);
  co_await Spend{1 + static_cast<Budget>(distance(eye, point) / 4)};
  co_return isSeen;
}

// Of the hidden cells, the one whose walk from the target is nearest to the respawn distance.
Request<std::optional<Cell>> bestHiddenCell(const ChaseState& state, const Flood& fromTarget,
                                            PathFinder& finder, double farRange, std::span<const Vec> taken) {
  const Mobility& mobility = state.pursuer.mobility;
  const Vec eye = state.target.position;
  const DoorTimes doors(mobility.grid(), state.pursuer.doors);
  std::optional<Cell> best;
  double leastError = respawnDistance / 2;
  for (const Cell cell : fromTarget.reached()) {
    const double error = std::abs(fromTarget.timeAt(cell) - respawnDistance);
    if (error >= leastError || distance(cell.centre(), eye) >= farRange) continue;
    const auto isNear = [&](Vec other) { return distance(other, cell.centre()) < roomToRespawn; };
    if (doors.at(cell) != nullptr || std::ranges::any_of(taken, isNear)) continue;
    const bool isSeen = co_await isInSight(mobility.grid(), eye, cell.centre());
    if (isSeen || !finder.connected(nearestCell(state.pursuer.start.at), cell, mobility.abilities()))
      continue;
    leastError = error;
    best = cell;
  }
  co_return best;
}

}  // namespace

Request<Respawn> findRespawn(const ChaseState& state, PathFinder& finder, double farRange,
                             std::span<const Vec> taken) {
  const Mobility& mobility = state.pursuer.mobility;
  const Vec eye = state.target.position;
  Respawn respawn;
  if (state.gap() <= farRange) co_return respawn;
  const bool isSeen = co_await isInSight(mobility.grid(), eye, state.pursuer.position);
  if (isSeen) co_return respawn;
  Flood fromTarget(mobility, {standableCellNear(mobility, eye).centre(), 0}, 1);
  co_await fromTarget.spreadTo({.time = 2 * respawnDistance, .cells = respawnCellsTried});
  respawn.effort.add(fromTarget.size());
  respawn.cell = co_await bestHiddenCell(state, fromTarget, finder, farRange, taken);
  co_return respawn;
}

}  // namespace headoff
