#include "game/nav_mesh.hpp"

#include "game/checks.hpp"
#include "game/mesh_catch.hpp"
#include "mesh/grid_mesh.hpp"
#include "mesh/raycast.hpp"
#include "mesh/regions.hpp"

namespace headoff::game {
namespace {

double checkedRadius(double radius) {
  checkNotNegative(radius, "radius");
  return radius;
}

}  // namespace

struct NavMesh::State {
  State(const navmesh::Region& region, double margin)
      : radius(checkedRadius(margin)), mesh(navmesh::shrunk(region, radius)), paths(mesh), catches(mesh) {}

  double radius;
  navmesh::Mesh mesh;
  navmesh::Polyanya paths;
  navmesh::InterceptionSearch catches;
};

NavMesh::NavMesh(std::unique_ptr<State> state) : state_(std::move(state)) {}
NavMesh::NavMesh(NavMesh&& other) noexcept = default;
NavMesh& NavMesh::operator=(NavMesh&& other) noexcept = default;
NavMesh::~NavMesh() = default;

NavMesh NavMesh::fromPolygons(std::vector<Vec> vertices, std::vector<std::vector<int>> polygons,
                              double radius) {
  const navmesh::ConvexPolygons input{std::move(vertices), std::move(polygons)};
  return NavMesh(std::make_unique<State>(navmesh::regionOf(input), radius));
}

NavMesh NavMesh::fromOutline(const Polygon& outline, const std::vector<Polygon>& obstacles, double radius) {
  return NavMesh(std::make_unique<State>(navmesh::regionOf(outline, obstacles), radius));
}

NavMesh NavMesh::fromGrid(const Grid& grid, double radius) {
  return NavMesh(std::make_unique<State>(navmesh::regionOf(grid), radius));
}

Way NavMesh::findPath(Vec from, Vec to) {
  checkVector(from, "from");
  checkVector(to, "to");
  navmesh::MeshPath path = state_->paths.find(from, to);
  return {path.status, path.cost, std::move(path.waypoints), path.expanded};
}

std::optional<Vec> NavMesh::nearest(Vec position) const {
  checkVector(position, "position");
  const navmesh::Place place = state_->mesh.nearest(position);
  return place.polygons.empty() ? std::nullopt : std::optional(place.at);
}

std::optional<RayHit> NavMesh::raycast(Vec from, Vec to) const {
  checkVector(from, "from");
  checkVector(to, "to");
  const std::optional<navmesh::WallHit> hit = navmesh::raycast(state_->mesh, from, to);
  return hit ? std::optional(RayHit{hit->at, hit->normal}) : std::nullopt;
}

Interception NavMesh::intercept(const Chase& chase) {
  checkChase(chase);
  return catchOnMesh(state_->mesh, state_->catches, chase);
}

void NavMesh::prepare() { state_->paths.prepare(); }
const navmesh::Mesh& NavMesh::ground() const { return state_->mesh; }
double NavMesh::radius() const { return state_->radius; }

}  // namespace headoff::game
