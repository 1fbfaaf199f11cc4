#pragma once

#include <vector>

#include "sim/obstacles.hpp"
#include "traffic/traffic_state.hpp"

namespace headoff {

// The scene's `doors`.
SceneKey doorsKey();

const std::vector<TimedDoor>& timedDoorsOf(const Stage& stage);
inline bool hasTimedDoors(const Stage& stage) { return !timedDoorsOf(stage).empty(); }

}  // namespace headoff
