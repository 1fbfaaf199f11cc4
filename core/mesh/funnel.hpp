#pragma once

#include <vector>

#include "base/request.hpp"
#include "mesh/mesh_path.hpp"
#include "mesh/view.hpp"
#include "search/best_first.hpp"

namespace headoff::navmesh {

// The funnel after it has met one more portal.
struct FunnelStep {
  Interval portal;
  Vec apex;
  Interval mouth;
  bool hasClosed;  // its sides crossed, and the path turns at the new apex
};

// The usual method on a mesh: A* from polygon to polygon by the middles of their edges, and then the shortest
// path within that corridor. Another corridor may hold a shorter one. Nodes are polygons.
class FunnelSearch {
 public:
  explicit FunnelSearch(const Mesh& mesh) : mesh_(mesh), entries_(mesh.polygons().size()) {}

  MeshPath find(Vec from, Vec to);
  void begin(Vec from, Vec to);
  bool advance(Budget& budget);
  MeshPath result(std::vector<FunnelStep>* steps = nullptr) const;

  BestFirst& loop() { return loop_; }
  // Where the search entered a polygon that it has reached.
  Vec entryOf(int polygon) const;

 private:
  struct Space;

  const Mesh& mesh_;
  BestFirst loop_;
  SearchState state_ = SearchState::exhausted;
  PathStatus status_ = PathStatus::unreachable;
  Vec from_;
  Vec to_;
  Place start_;
  Place goal_;
  std::vector<int> entries_;  // the side by which each polygon was entered
};

}  // namespace headoff::navmesh
