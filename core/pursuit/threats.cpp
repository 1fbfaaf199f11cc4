#include "pursuit/threats.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr int mostCellsOfAThreat = 6000;

Flood floodFromNearestCell(const PursuitAgent& agent) {
  return {agent.mobility, {nearestCell(agent.position).centre(), 0}, agent.speed};
}

}  // namespace

Threat::Threat(const PursuitAgent& pursuer)
    : flood_(pursuer),
      start_(pursuer.start),
      leaving_(pursuer.lastCell),
      pace_(pursuer.mobility.grid().cheapestCost() / pursuer.speed),
      reachTime_(pursuer.reach / pursuer.speed) {}

double Threat::timeInTheOpen(Cell cell) const {
  return start_.time + pace_ * octileDistance(start_.at, cell.centre());
}

FloodBarrier::Entry Threat::entryTo(Cell cell, double time, Budget& budget) {
  if (cell == leaving_) return Entry::barred;
  const double deadline = time + reachTime_ + 1e-9;
  if (timeInTheOpen(cell) > deadline) return Entry::allowed;
  if (!flood_.spread({.time = deadline, .cells = mostCellsOfAThreat}, budget)) return Entry::undecided;
  return timeAt(cell) <= deadline ? Entry::barred : Entry::allowed;
}

bool Threat::spreadTo(Cell cell, Budget& budget) {
  while (flood_.timeAt(cell) == infinity && flood_.frontierTime() < infinity &&
         flood_.size() < mostCellsOfAThreat) {
    if (!flood_.spread({.cells = flood_.size() + 1}, budget)) return false;
  }
  return true;
}

double Threat::timeAt(Cell cell) const {
  const double exact = flood_.timeAt(cell);
  return exact < infinity ? exact : std::max(flood_.frontierTime(), timeInTheOpen(cell));
}

FloodBarrier::Entry ThreatMap::entryTo(Cell cell, double time, Budget& budget) {
  for (Threat& threat : threats) {
    const Entry entry = threat.entryTo(cell, time, budget);
    if (entry != Entry::allowed) return entry;
  }
  return Entry::allowed;
}

bool ThreatMap::spreadTo(Cell cell, Budget& budget) {
  return std::ranges::all_of(threats, [&](Threat& threat) { return threat.spreadTo(cell, budget); });
}

double ThreatMap::timeAt(Cell cell) const {
  double time = infinity;
  for (const Threat& threat : threats) time = std::min(time, threat.timeAt(cell));
  return time;
}

int ThreatMap::expanded() const {
  int sum = 0;
  for (const Threat& threat : threats) sum += threat.expanded();
  return sum;
}

Request<std::vector<Cell>> cellsReachedFirst(const ChaseState& state) {
  Flood own = floodFromNearestCell(state.pursuer);
  Flood theirs = floodFromNearestCell(state.target);
  co_await own.spreadTo({});
  co_await theirs.spreadTo({});
  std::vector<Cell> cells = own.reached();
  std::erase_if(cells, [&](Cell cell) { return own.timeAt(cell) >= theirs.timeAt(cell); });
  co_return cells;
}

}  // namespace headoff
