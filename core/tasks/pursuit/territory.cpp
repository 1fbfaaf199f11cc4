#include "tasks/pursuit/territory.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr int mostCellsOfAThreat = 6000;
constexpr int largestMapWithTerritory = 96 * 96;

}  // namespace

Threat::Threat(const Stage& stage, const Agent& pursuer, Waypoint start)
    : flood_(stage.mobilityOf(pursuer), start, pursuer.speed),
      start_(start),
      leaving_(nearestCell(pursuer.plan.between(stage.now(), stage.now()).front().at)),
      pace_(stage.grid().cheapestCost() / pursuer.speed),
      reachTime_(catchRadius / pursuer.speed) {}

double Threat::boundAt(Cell cell) const {
  return std::max(flood_.frontierTime(), start_.time + pace_ * octileDistance(start_.at, cell.centre()));
}

bool Threat::covers(Cell cell, double time) {
  if (cell == leaving_) return true;
  const double deadline = time + reachTime_ + 1e-9;
  if (start_.time + pace_ * octileDistance(start_.at, cell.centre()) > deadline) return false;
  flood_.spread(deadline, mostCellsOfAThreat);
  return std::min(flood_.timeAt(cell), boundAt(cell)) <= deadline;
}

double Threat::timeAt(Cell cell) {
  while (flood_.timeAt(cell) == infinity && flood_.frontierTime() < infinity &&
         flood_.expanded() < mostCellsOfAThreat) {
    flood_.spread(flood_.frontierTime(), mostCellsOfAThreat);
  }
  return flood_.timeAt(cell) < infinity ? flood_.timeAt(cell) : boundAt(cell);
}

Flood safeGround(const Stage& stage, const Agent& evader, Waypoint start, const std::vector<Threat*>& threats,
                 double until, int mostCells) {
  Flood flood(stage.mobilityOf(evader), start, evader.speed);
  flood.spread(until, mostCells, [&](Cell cell, double time) {
    return std::ranges::none_of(threats, [&](Threat* threat) { return threat->covers(cell, time); });
  });
  return flood;
}

const Numbers& Territory::of(const Stage& stage, const Agent& pursuer, const Agent& target) const {
  const Cell pursuerAt = nearestCell(stage.positionOf(pursuer));
  const Cell targetAt = nearestCell(stage.positionOf(target));
  if (pursuerAt == pursuerAt_ && targetAt == targetAt_ && stage.revision() == revision_) return cells_;
  pursuerAt_ = pursuerAt;
  targetAt_ = targetAt;
  revision_ = stage.revision();
  cells_ = {};
  if (stage.grid().width() * stage.grid().height() > largestMapWithTerritory) return cells_;

  Flood own(stage.mobilityOf(pursuer), {pursuerAt.centre(), 0}, pursuer.speed);
  Flood theirs(stage.mobilityOf(target), {targetAt.centre(), 0}, target.speed);
  own.spread(infinity, largestMapWithTerritory);
  theirs.spread(infinity, largestMapWithTerritory);
  std::vector<Cell> cells = own.reached();
  std::erase_if(cells, [&](Cell cell) { return own.timeAt(cell) >= theirs.timeAt(cell); });
  cells_ = cells;
  return cells_;
}

}  // namespace headoff
