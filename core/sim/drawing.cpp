#include "sim/drawing.hpp"

#include <algorithm>

namespace headoff {

std::vector<Vec> pointsAhead(const Route& route, double time) {
  const double end = std::max(route.waypoints().back().time, time + route.period());
  std::vector<Vec> points{route.positionAt(time)};
  for (const Waypoint& waypoint : route.between(time, end)) {
    if (waypoint.time > time && waypoint.at != points.back()) points.push_back(waypoint.at);
  }
  return points;
}

}  // namespace headoff
