#pragma once

#include <vector>

#include "base/route.hpp"
#include "search/path_result.hpp"
#include "space/mobility.hpp"

namespace headoff {

// Where and when a new plan begins, and the cell from which to search.
struct Departure {
  Waypoint point;
  Cell cell;
};

// The plan's next stop, or the way back when that cell has just become a wall.
Departure departureFrom(const Route& plan, const Mobility& mobility, double now);

// Times a path whose legs run at any angle, so that the whole takes its cost over the speed.
std::vector<Waypoint> timeLegs(Waypoint start, const PathResult& path, const Mobility& mobility,
                               double speed);

// The cells of a timed walk, without its waits.
std::vector<Cell> cellsOf(const std::vector<Waypoint>& walk);
// Adds a walk that begins where and when `walk` ends.
void extend(std::vector<Waypoint>& walk, const std::vector<Waypoint>& rest);

}  // namespace headoff
