#include "pursuit/evasion.hpp"

#include <algorithm>

namespace headoff {
namespace {

constexpr int mostSafeCells = 1500;
constexpr int mostCellsInRange = 20000;

double timeOfNextMover(const TrafficView* traffic, Waypoint stand) {
  if (traffic == nullptr) return infinity;
  const std::optional<Conflict> conflict = traffic->conflictOf(stand, {stand.at, infinity});
  return conflict ? conflict->time : infinity;
}

}  // namespace

Request<Escape> findEscape(const PursuitAgent& evader, ThreatMap& threats, const TrafficView* traffic) {
  Flood safe(evader);
  if (traffic != nullptr) safe.keepClearOf(*traffic);
  co_await safe.spreadTo({.cells = mostSafeCells, .barrier = &threats});
  Escape escape{.safeUntil = -infinity, .safeCells = safe.reached()};
  Cell refuge = escape.safeCells.front();
  for (const Cell cell : escape.safeCells) {
    const bool isDoorway = safe.doors().at(cell) != nullptr;
    if (isDoorway && escape.safeCells.size() > 1) continue;
    co_await inInstalments([&](Budget& budget) { return threats.spreadTo(cell, budget); });
    const double threatened =
        std::min(threats.timeAt(cell), timeOfNextMover(traffic, {cell.centre(), safe.timeAt(cell)}));
    if (threatened <= escape.safeUntil) continue;
    escape.safeUntil = threatened;
    refuge = cell;
  }
  for (const Threat& threat : threats.threats) {
    escape.uncaughtUntil = std::min(escape.uncaughtUntil, threat.catchTimeAt(refuge));
  }
  escape.path = safe.pathTo(refuge);
  co_return escape;
}

Request<bool> isThreatened(const std::vector<Waypoint>& walk, ThreatMap& threats) {
  using Entry = FloodBarrier::Entry;
  for (const Waypoint& waypoint : walk) {
    Entry entry = Entry::undecided;
    co_await inInstalments([&](Budget& budget) {
      entry = threats.entryTo(nearestCell(waypoint.at), waypoint.time, budget);
      return entry != Entry::undecided;
    });
    if (entry == Entry::barred) co_return true;
  }
  co_return false;
}

Request<Stroll> findStroll(const PursuitAgent& wanderer, double range, std::optional<Cell> goal,
                           Random& random) {
  Flood flood(wanderer.mobility, {wanderer.start.at, 0}, 1);
  co_await flood.spreadTo({.time = range, .cells = mostCellsInRange});
  co_await flood.spreadTo({.cells = 2});  // even on ground so rough that one step is out of range
  Stroll stroll{.cellsInRange = flood.size()};
  if (goal && flood.timeAt(*goal) < infinity) {
    stroll.path = flood.pathTo(*goal);
  } else {
    // The farther half, so that it does not shuffle on the spot.
    int pick = random.between(flood.size() / 2, flood.size() - 1);
    const DoorTimes doors(wanderer.mobility.grid(), wanderer.doors);
    while (pick > 0 && doors.at(flood.reached()[pick]) != nullptr) --pick;  // it must not rest in a doorway
    stroll.path = flood.pathTo(flood.reached()[pick]);
    stroll.isNewGoal = true;
  }
  co_return stroll;
}

}  // namespace headoff
