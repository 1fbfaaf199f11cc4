#pragma once

#include "space/cell_box.hpp"
#include "space/grid.hpp"

namespace headoff {

// Whether a way out from under an obstacle, which sweeps that box, enters a painted wall. It may leave those
// `under` the unit.
inline bool entersWall(const Grid& painted, const CellBox& swept, const CellBox& under) {
  bool enters = false;
  swept.forEach([&](Cell cell) { enters = enters || (painted.tile(cell).wall && !under.contains(cell)); });
  return enters;
}

}  // namespace headoff
