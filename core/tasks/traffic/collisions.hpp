#pragma once

#include "sim/stage.hpp"

namespace headoff {

// The scene's `collisions`: watches for two grid walkers holding one cell, and marks the place.
SceneKey collisionsKey();

bool hasCollided(const Stage& stage, const Agent& agent, double since);

}  // namespace headoff
