#pragma once

#include <string>
#include <vector>

#include "sim/stage.hpp"

namespace headoff {

// Where and when a new plan begins, and the cell from which to search.
struct Departure {
  Waypoint point;
  Cell cell;
};

// The agent's next stop, or the way back when that cell has just become a wall.
Departure departureOf(const Agent& agent, const Mobility& mobility, double now);

// Times a path whose legs run at any angle, so that the whole takes its cost over the speed.
std::vector<Waypoint> timeLegs(Waypoint start, const PathResult& path, const Mobility& mobility,
                               double speed);

// The cells of a timed walk, without its waits.
std::vector<Cell> cellsOf(const std::vector<Waypoint>& walk);
// Adds a walk that begins where and when `walk` ends.
void extend(std::vector<Waypoint>& walk, const std::vector<Waypoint>& rest);

// After a failed search: whether a moving shape or box may be all that is in the way.
bool mayClearByItself(const Stage& stage, Cell from, Cell to, const SearchOptions& options);

// Why a search failed, such as "the goal is walled in".
std::string causeOfFailure(const Stage& stage, PathStatus status, Cell from, Cell to,
                           const SearchOptions& options);

inline bool isAnyAngle(const SearchOptions& options) {
  return options.smooth || options.algorithm == Algorithm::theta;
}

}  // namespace headoff
