#pragma once

#include "scene/value.hpp"
#include "space/grid.hpp"

namespace headoff {

// Validates a map's JSON and builds its grid.
Grid readMap(const Value& map, int longestSide);

// The map's JSON, with the grid's present cells in place of those it was read with.
Value writeMap(Value map, const Grid& grid);

}  // namespace headoff
