#pragma once

#include <optional>
#include <vector>

#include "base/request.hpp"
#include "space/mobility.hpp"

namespace headoff {

struct NearbyCell {
  Cell cell;
  double cost;
};

// The cells within that walking cost of `from`, nearest first; at most 10,000, since cheap roads could put a
// whole map within it.
Request<std::vector<NearbyCell>> cellsWithin(Mobility mobility, Cell from, double greatestCost);

// Out of the threat's sight, or behind a low wall that it is near enough to crouch at.
bool hidesFrom(const Grid& grid, Cell cell, Vec threat);
// The first of the cells that hides from the threat.
Request<std::optional<NearbyCell>> findCover(const Grid& grid, std::vector<NearbyCell> cells, Vec threat);
// Where a searcher at `eye` might look next: the cells in which somebody could be hiding, or else all of
// them. The cell that it stands on is left out.
Request<std::vector<Cell>> findPlacesToSearch(const Grid& grid, std::vector<NearbyCell> cells, Vec eye);

}  // namespace headoff
