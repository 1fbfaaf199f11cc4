#pragma once

#include <functional>
#include <string>
#include <vector>

#include "mesh/triangulation.hpp"

// The walkable region, from each way of describing it. Bad input throws an Error that names the polygon.
namespace headoff::navmesh {

constexpr double farthestCoordinate = 1e9;

struct ConvexPolygons {
  std::vector<Vec> vertices;
  std::vector<std::vector<int>> polygons;  // in either winding
};

// All that the polygons cover.
Region regionOf(const ConvexPolygons& input);
// What is inside the outline and no obstacle. Each is a simple polygon, in either winding.
Region regionOf(const Loop& outline, const std::vector<Loop>& obstacles);
// The open cells of a map.
Region regionOf(int width, int height, const std::function<bool(Cell)>& isOpen);

// Takes away a polygon that may cross itself; inside is by the even-odd rule.
void cutOut(Region& region, const Loop& polygon);
// A polygon just outside the circle.
Loop loopAround(Vec centre, double radius);
// The part of the region that is at least `radius` from its edge.
Region shrunk(const Region& region, double radius);

// Throws unless the position is within `farthestCoordinate`.
void checkPosition(Vec position, const std::string& field);

}  // namespace headoff::navmesh
