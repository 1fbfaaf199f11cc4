#pragma once

#include "agent/stage.hpp"
#include "scene/scene.hpp"

namespace headoff {

// The world at time 0, before any fixture is configured or any agent has thought.
World openingWorld(const Scene& scene);
void configureFixtures(Stage& stage);

// Makes one checked input happen now. One for an agent that is gone does nothing.
void applyInput(Stage& stage, const Value& input, const Scene& scene);

}  // namespace headoff
