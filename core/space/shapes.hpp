#pragma once

#include <vector>

#include "base/geometry.hpp"

namespace headoff {

// Both give every cell that the shape overlaps, row by row, so that a thin wall has no holes. A cell that it
// only touches at an edge or a corner stays free. Some cells may be off the map.
std::vector<Cell> cellsUnderCircle(Vec centre, double radius);
// The polygon may be concave or cross itself; inside is by the even-odd rule.
std::vector<Cell> cellsUnderPolygon(const std::vector<Vec>& corners);

}  // namespace headoff
