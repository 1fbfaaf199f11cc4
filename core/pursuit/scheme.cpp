#include "pursuit/scheme.hpp"

#include <algorithm>

#include "pursuit/flood.hpp"
#include "space/sight.hpp"

namespace headoff {
namespace {

constexpr double cellsScannedAhead = 4;
constexpr double respawnDistance = 12;
constexpr int respawnCellsTried = 4096;

using Parallelogram = std::array<Vec, 4>;

// Whether the cell's square and the parallelogram lie apart along this axis.
bool separates(Vec axis, const Parallelogram& corners, Cell cell) {
  const double reach = (std::abs(axis.x) + std::abs(axis.y)) / 2;
  double least = infinity;
  double most = -infinity;
  for (const Vec corner : corners) {
    least = std::min(least, dot(corner - cell.centre(), axis));
    most = std::max(most, dot(corner - cell.centre(), axis));
  }
  return reach > 0 && (least >= reach || most <= -reach);
}

WallScan scanParallelogram(const Mobility& mobility, const Parallelogram& corners) {
  const auto [left, right] = std::minmax({corners[0].x, corners[1].x, corners[2].x, corners[3].x});
  const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y, corners[3].y});
  const Cell first = nearestCell({left, top});
  const Cell last = nearestCell({right, bottom});
  const Vec acrossGap = rotated(corners[1] - corners[0], {0, 1});
  const Vec acrossLead = rotated(corners[3] - corners[0], {0, 1});
  WallScan scan{.corners = corners};
  for (Cell cell = first; cell.y <= last.y; ++cell.y) {
    for (cell.x = first.x; cell.x <= last.x; ++cell.x) {
      if (separates(acrossGap, corners, cell) || separates(acrossLead, corners, cell)) continue;
      ++scan.touched;
      if (!mobility.canStand(cell)) scan.blocked.push_back(cell);
    }
  }
  return scan;
}

bool canReach(const PursuitAgent& pursuer, Vec point, PathFinder& finder) {
  const Cell cell = nearestCell(point);
  return pursuer.mobility.canStand(cell) &&
         finder.connected(nearestCell(pursuer.position), cell, pursuer.mobility.abilities());
}

// Of the hidden cells, the one whose walk from the target is nearest to the respawn distance.
std::optional<Cell> bestHiddenCell(const ChaseState& state, const Flood& fromTarget, PathFinder& finder,
                                   double farRange) {
  const Mobility& mobility = state.pursuer.mobility;
  const Vec eye = state.target.position;
  std::optional<Cell> best;
  double leastError = respawnDistance / 2;
  for (const Cell cell : fromTarget.reached()) {
    const double error = std::abs(fromTarget.timeAt(cell) - respawnDistance);
    if (error >= leastError || distance(cell.centre(), eye) >= farRange) continue;
    if (hasLineOfSight(mobility.grid(), eye, cell.centre())) continue;
    if (!finder.connected(nearestCell(state.pursuer.start.at), cell, mobility.abilities())) continue;
    leastError = error;
    best = cell;
  }
  return best;
}

}  // namespace

double WallScan::density() const { return static_cast<double>(blocked.size()) / std::max(touched, 1); }

RealTimeAim aimInRealTime(const ChaseState& state, PathFinder& finder, const SchemeLimits& limits) {
  RealTimeAim result{.aim = aimAhead(state, 1)};
  if (state.gap() > limits.closeRange) return result;

  const Vec here = state.pursuer.position;
  const Vec there = state.target.position;
  const Vec ahead = there + unit(state.target.velocity) * cellsScannedAhead;
  result.scan = scanParallelogram(state.pursuer.mobility, {here, there, there + ahead - here, ahead});
  if (result.scan.density() > limits.density) {
    result.branch = SchemeBranch::tooDense;
  } else if (!canReach(state.pursuer, there, finder) || !canReach(state.pursuer, ahead, finder)) {
    result.branch = SchemeBranch::cutOff;
  } else {
    result.branch = SchemeBranch::open;
    result.aim = aimByClosingTime(state);
  }
  return result;
}

Request<Respawn> findRespawn(const ChaseState& state, PathFinder& finder, double farRange) {
  const Mobility& mobility = state.pursuer.mobility;
  const Vec eye = state.target.position;
  Respawn respawn;
  if (state.gap() <= farRange || hasLineOfSight(mobility.grid(), eye, state.pursuer.position)) {
    co_return respawn;
  }
  Flood fromTarget(mobility, {standableCellNear(mobility, eye).centre(), 0}, 1);
  co_await fromTarget.spreadTo({.time = 2 * respawnDistance, .cells = respawnCellsTried});
  respawn.effort.add(fromTarget.size());
  respawn.cell = bestHiddenCell(state, fromTarget, finder, farRange);
  co_return respawn;
}

}  // namespace headoff
