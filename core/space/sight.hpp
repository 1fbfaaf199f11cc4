#pragma once

#include <functional>
#include <vector>

#include "space/grid.hpp"

namespace headoff {

using CellTest = std::function<bool(Cell)>;

// The cells that the segment meets, if only at an edge or a corner, from `from` to `to`. Some may be off the
// map. Swapping the ends gives the same cells.
std::vector<Cell> cellsTouched(Vec from, Vec to);

// Whether the segment touches no cell that blocks, so sight never slips between two diagonal walls.
bool hasLineOfSight(Vec from, Vec to, const CellTest& blocks);
// Only walls block: low walls, beams, gaps and pits are seen past.
bool hasLineOfSight(const Grid& grid, Vec from, Vec to);

// The cells of the map whose centres are within range of the eye and in its line of sight, row by row.
std::vector<Cell> visibleCells(const Grid& grid, Vec eye, double range, const CellTest& blocks);
std::vector<Cell> visibleCells(const Grid& grid, Vec eye, double range);

}  // namespace headoff
