#pragma once

#include "game/interception.hpp"
#include "search/path_finder.hpp"
#include "search/terrain.hpp"

namespace headoff::game {

// Any method but `earliest`: it picks a cell to aim at, and a path along the grid leads there.
Interception chaseByAiming(const Terrain& terrain, PathFinder& finder, const Chase& chase,
                           const Tactics& tactics);

}  // namespace headoff::game
