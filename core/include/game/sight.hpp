#pragma once

#include <optional>
#include <vector>

#include "space/grid.hpp"

// Only walls block sight and rays. Outside the map is wall.
namespace headoff::game {

// Whether the line between the two centres touches no wall, not even at a corner.
bool canSee(const Grid& grid, Cell a, Cell b);

struct View {
  double range = infinity;
  Vec facing{1, 0};
  double degrees = 360;  // the whole width of the cone
};

// The cells in the view for which canSee holds, row by row.
std::vector<Cell> visibleFrom(const Grid& grid, Cell eye, const View& view = {});

struct RayHit {
  Vec at;
  Vec normal;  // out of the wall; zero for a ray that starts in one
};

// A ray may graze a wall, but never passes between two that meet at a point.
std::optional<RayHit> raycast(const Grid& grid, Vec from, Vec to);

}  // namespace headoff::game
