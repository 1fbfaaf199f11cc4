#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/interception.hpp"
#include "game/sight.hpp"

namespace headoff::navmesh {
class Mesh;
}

namespace headoff::game {

struct Way {
  PathStatus status = PathStatus::unreachable;
  double length = infinity;
  std::vector<Vec> waypoints;  // both ends, and every turn
  std::int64_t expanded = 0;
};

// Walkable ground, crossed at any angle. Paths keep `radius` from every wall.
class NavMesh {
 public:
  using Polygon = std::vector<Vec>;

  // Convex polygons in either winding, each as indices into the vertices.
  static NavMesh fromPolygons(std::vector<Vec> vertices, std::vector<std::vector<int>> polygons,
                              double radius = 0);
  // Any simple polygons, which may overlap.
  static NavMesh fromOutline(const Polygon& outline, const std::vector<Polygon>& obstacles,
                             double radius = 0);
  // The open cells as they are now.
  static NavMesh fromGrid(const Grid& grid, double radius = 0);
  NavMesh(NavMesh&& other) noexcept;
  NavMesh& operator=(NavMesh&& other) noexcept;
  ~NavMesh();

  Way findPath(Vec from, Vec to);
  // Nothing only when no ground is walkable.
  std::optional<Vec> nearest(Vec position) const;
  std::optional<RayHit> raycast(Vec from, Vec to) const;
  Interception intercept(const Chase& chase);
  // Spends time and memory now to make findPath faster.
  void prepare();

  const navmesh::Mesh& ground() const;
  double radius() const;

 private:
  struct State;
  explicit NavMesh(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace headoff::game
