#pragma once

#include "scene/scene.hpp"
#include "sim/stage_control.hpp"

namespace headoff {

// The world at time 0, before any system is configured or any agent has thought.
World openingWorld(const Scene& scene);
void configureSystems(StageControl& stage);

// Makes one checked input happen now. One for an agent that is gone does nothing.
void applyInput(StageControl& stage, const Value& input, const Scene& scene);

}  // namespace headoff
