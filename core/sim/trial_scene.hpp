#pragma once

#include <cstdint>

#include "scene/scene.hpp"
#include "sim/stage.hpp"

namespace headoff {

// The scene with seeded starts, goals and routes, and without its recorded inputs. Each agent stays in the
// part of the map that it could reach before. `opening` is the scene's stage before anyone has moved.
Scene shuffledScene(const Scene& scene, const Stage& opening, std::uint64_t seed);

}  // namespace headoff
