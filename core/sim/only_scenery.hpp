#pragma once

#include "sim/stage.hpp"

namespace headoff {

// A run ends when its agents and crowds have finished. With none to wait for, scenery that moves keeps it
// going, so that it can be watched.
inline bool hasOnlyScenery(const Stage& stage) {
  return stage.agents().empty() && stage.data("crowds").items().empty();
}

}  // namespace headoff
