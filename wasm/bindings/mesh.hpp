#pragma once

#include <memory>
#include <vector>

#include "boundary.hpp"
#include "mesh/interception.hpp"
#include "mesh/polyanya.hpp"

namespace headoff::wasm {

// wasm/engine/mesh.ts is the other half of this class, and checks the numbers of every query.
class MeshHandle {
 public:
  void build(const std::string& definition);
  void adopt(const navmesh::Region& region, double radius);

  // These answer as numbersOf does, with the time of a catch as the extra.
  emscripten::val findPath(double fromX, double fromY, double toX, double toY);
  // The target is the route in reserve(); with a velocity, its one point is where it starts.
  emscripten::val intercept(double x, double y, double speed, double reach, double velocityX,
                            double velocityY);
  // Room for the x, y and time of that many points.
  emscripten::val reserve(int points);
  // A position, and a position and a normal. No numbers stand for none.
  emscripten::val nearest(double x, double y);
  emscripten::val raycast(double fromX, double fromY, double toX, double toY);
  void prepare();

  const navmesh::Mesh& mesh() const { return *mesh_; }
  double radius() const { return radius_; }

 private:
  emscripten::val answer(std::vector<double> numbers);

  double radius_ = 0;
  std::unique_ptr<navmesh::Mesh> mesh_;
  std::unique_ptr<navmesh::Polyanya> paths_;
  std::unique_ptr<navmesh::InterceptionSearch> catches_;
  std::vector<double> numbers_;
};

// Status, cost, the extra, expansions and the number of waypoints; then x and y of those.
std::vector<double> numbersOf(const navmesh::MeshPath& path, double extra = 0);

}  // namespace headoff::wasm
