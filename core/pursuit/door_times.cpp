#include "pursuit/door_times.hpp"

#include <algorithm>

#include "space/timed_walk.hpp"

namespace headoff {
namespace {

// Two doors beside one diagonal step may never be open together.
constexpr int mostWaitsForAStep = 16;

// The first time from then on at which the door is open, and stays so for that long if it ever does.
double nextOpening(const TimedDoor& door, double time, double seconds) {
  const double laps = std::floor((time + door.offset + timeTolerance) / door.period());
  const double opens = laps * door.period() - door.offset + door.closedFor;
  const double latest = opens + std::max(0.0, door.openFor - seconds);
  if (time > latest + timeTolerance) return opens + door.period();
  return time < opens - timeTolerance ? opens : time;
}

}  // namespace

DoorTimes::DoorTimes(const Grid& grid, std::span<const TimedDoor> doors) : doors_(doors) {
  if (doors.empty()) return;
  CellTable& indexAt = indexAt_.emplace(grid);
  for (int index = 0; index < std::ssize(doors); ++index) {
    if (grid.contains(doors[index].at)) indexAt.at(doors[index].at) = index;
  }
}

const TimedDoor* DoorTimes::at(Cell cell) const {
  const int index = indexAt_ ? (*indexAt_)[cell] : -1;
  return index < 0 ? nullptr : &doors_[index];
}

double DoorTimes::departure(Cell from, Cell to, double earliest, double duration) const {
  double time = earliest;
  for (int waits = 0; waits < mostWaitsForAStep; ++waits) {
    const double before = time;
    for (const Cell cell : {to, Cell{from.x, to.y}, Cell{to.x, from.y}}) {
      const TimedDoor* door = cell == from ? nullptr : at(cell);
      // A doorway is taken until the next step has left it.
      if (door != nullptr) time = nextOpening(*door, time, cell == to ? 2 * duration : duration);
    }
    if (time == before) return time;
  }
  return infinity;
}

std::vector<Waypoint> DoorTimes::walk(Waypoint start, const std::vector<Cell>& cells,
                                      const Mobility& mobility, double speed) const {
  if (empty() || cells.empty()) return timeWalk(start, cells, mobility, speed);
  std::vector<Waypoint> walk = timeWalk(start, {cells.front()}, mobility, speed);
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const double duration = mobility.stepCost(cells[i - 1], cells[i]) / speed;
    const double leaves = departure(cells[i - 1], cells[i], walk.back().time, duration);
    if (leaves == infinity) break;
    if (leaves > walk.back().time) walk.push_back({cells[i - 1].centre(), leaves});
    walk.push_back({cells[i].centre(), leaves + duration});
  }
  return walk;
}

}  // namespace headoff
