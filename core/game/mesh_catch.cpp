#include "game/mesh_catch.hpp"

namespace headoff::game {

Interception catchOnMesh(const navmesh::Mesh& mesh, navmesh::InterceptionSearch& search, const Chase& chase,
                         double groundCost) {
  std::vector<Waypoint> route;
  for (const RoutePoint& point : chase.target.route) route.push_back({point.at, point.time});
  if (route.empty()) route = routeUntilWall(mesh, chase.target.at, chase.target.velocity);
  navmesh::Interception found = search.find({chase.from, chase.speed / groundCost, chase.reach}, route);
  std::vector<Vec>& way = found.path.waypoints;
  const Vec point = way.empty() ? Vec{} : way.back();
  return {found.path.status, found.time, point, std::move(way), Basis::earliestAtAnyAngle, {}};
}

}  // namespace headoff::game
