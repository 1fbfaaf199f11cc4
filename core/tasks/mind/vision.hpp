#pragma once

#include <string>
#include <vector>

#include "sim/stage.hpp"

namespace headoff {

// What stops a line of sight. Low walls count only when either end of it is crouching.
enum class Eyeline { standing, crouching };

bool isLowCover(const Tile& tile);
bool isBesideLowCover(const Grid& grid, Cell cell);
bool isInView(const Grid& grid, Vec from, Vec to, Eyeline eyeline);

struct Cone {
  Vec eye;
  Vec gaze;  // a unit vector along its middle
  double range = 0;
  double degrees = 0;

  // Ignoring walls.
  bool contains(Vec point) const;
  // The polygon that is left of it once walls have cast their shadows.
  std::vector<Vec> outline(const Grid& grid, Eyeline eyeline) const;
};

// A distance for a sentence: "1 cell", "4.7 cells".
std::string inCells(double distance);

// Another agent that stands between the shooter and its target, or null.
const Agent* bystanderBetween(const Stage& stage, const Agent& shooter, const Agent& target);

}  // namespace headoff
