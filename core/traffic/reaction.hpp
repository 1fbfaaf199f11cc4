#pragma once

#include "traffic/planning.hpp"

namespace headoff {

// Replanning and path clipping, when the first step of `ahead` is blocked: a way round the mover's cells and
// `walls`, or else a wait for its next waypoint. No journey when it will never move and there is no way
// round.
Request<Journey> react(const Planning& planning, std::vector<Waypoint> ahead, Conflict conflict,
                       std::vector<Cell> walls);

// For one who lies in wait where a mover is about to come: out of its way, and back as soon as it has passed.
Request<Journey> stepAside(const Planning& planning, Waypoint here, Conflict conflict);

// For one with nowhere to go, where a mover is about to come: to the first cell that nobody will ever cross,
// or failing that to one that outlasts the conflict. Empty when there is no escape.
Request<std::vector<Waypoint>> findShelter(const TrafficView& traffic, Waypoint here, Conflict conflict,
                                           SearchLog& log);

}  // namespace headoff
