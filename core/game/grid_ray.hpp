#pragma once

#include "game/sight.hpp"
#include "space/sight.hpp"

namespace headoff::game {

// As raycast, for any cells that block. All that are off the map must.
std::optional<RayHit> firstHit(Vec from, Vec to, const CellTest& blocks);

}  // namespace headoff::game
