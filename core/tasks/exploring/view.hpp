#pragma once

#include <vector>

#include "base/request.hpp"
#include "space/grid.hpp"

namespace headoff {

// What a unit of that size sees from a place, row by row: the open cells in range and in its line of sight,
// the walls beside those, and always the cells that it touches.
Request<std::vector<Cell>> cellsInView(const Grid& grid, Cell place, int size, double range);

}  // namespace headoff
