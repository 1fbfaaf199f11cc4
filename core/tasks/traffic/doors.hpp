#pragma once

#include <vector>

#include "sim/stage.hpp"
#include "traffic/traffic_state.hpp"

namespace headoff {

// The scene's `doors`.
SceneKey doorsKey();

const std::vector<TimedDoor>& timedDoorsOf(const Stage& stage);
inline bool hasTimedDoors(const Stage& stage) { return !timedDoorsOf(stage).empty(); }
bool hasClickedDoors(const Stage& stage);

// The map to plan on for one who knows the timetables: timed doors stand open, and are waited for like
// movers.
const Grid& gridWithTimedDoorsOpen(const Stage& stage);
// Stage::findPath on that map.
Request<PathResult> findPathWithTimedDoorsOpen(Stage& stage, Agent& agent, Cell from, Cell to,
                                               const SearchOptions& options);
// Stage::referenceFinder on that map.
PathFinder& finderWithTimedDoorsOpen(const Stage& stage);
// The stage's revision, not counting what timed doors have done.
int unforeseenRevision(const Stage& stage);

}  // namespace headoff
