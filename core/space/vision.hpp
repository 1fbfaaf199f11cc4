#pragma once

#include <vector>

#include "base/request.hpp"
#include "space/grid.hpp"

namespace headoff {

// What stops a line of sight. Low walls count only when either end of it is crouching.
enum class Eyeline { standing, crouching };

bool isLowCover(const Tile& tile);
bool isBesideLowCover(const Grid& grid, Cell cell);
bool isInView(const Grid& grid, Vec from, Vec to, Eyeline eyeline);
// In search nodes, about what one line of sight costs.
Budget costOfALook(Vec from, Vec to);

// The cells whose centres any of the eyes can see within `range`, row by row. Only walls block.
Request<std::vector<Cell>> cellsSeenFrom(const Grid& grid, std::vector<Cell> eyes, double range);

struct ViewCone {
  Vec eye;
  Vec gaze;  // a unit vector along its middle
  double range = 0;
  double degrees = 0;

  // Ignoring walls.
  bool contains(Vec point) const;
  // The polygon that is left of it once walls have cast their shadows.
  std::vector<Vec> outline(const Grid& grid, Eyeline eyeline) const;
};

}  // namespace headoff
