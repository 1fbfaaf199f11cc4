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

void drawClusters(const Grid& grid, const SearchOptions& options, const Numbers& entrances,
                  Overlay& overlay) {
  if (options.algorithm != Algorithm::hpa || options.mistake != Mistake::none) return;
  std::vector<Vec> borders;
  for (int x = options.clusterSize; x < grid.width(); x += options.clusterSize) {
    borders.insert(borders.end(), {{x - 0.5, -0.5}, {x - 0.5, grid.height() - 0.5}});
  }
  for (int y = options.clusterSize; y < grid.height(); y += options.clusterSize) {
    borders.insert(borders.end(), {{-0.5, y - 0.5}, {grid.width() - 0.5, y - 0.5}});
  }
  overlay.add(Form::segments, Role::region, "Clusters", borders);
  overlay.add(Form::cells, Role::region, "Entrances", entrances);
}

}  // namespace headoff
