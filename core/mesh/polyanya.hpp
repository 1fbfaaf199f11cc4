#pragma once

#include <optional>

#include "mesh/cone_search.hpp"
#include "mesh/sight_lines.hpp"

namespace headoff::navmesh {

// The true shortest path between two positions. Keep an instance between searches, and it reuses its memory.
class Polyanya final : public ConeSearch {
 public:
  explicit Polyanya(const Mesh& mesh) : ConeSearch(mesh), lookout_(mesh) {}

  MeshPath find(Vec from, Vec to);
  // The same search in instalments: advance() until it is true.
  void begin(Vec from, Vec to);
  MeshPath result() const;

  // Works out what each corner sees, so that later searches need cones only at their ends.
  void prepare();

 private:
  double costOfEnding(int polygon, const Cone& cone, double rootCost) override;
  double estimateFrom(Vec root) const override { return distance(root, goal_); }
  double estimateThrough(const Cone& cone) const override;
  bool followKnownLines(const Turn& turn) override;

  Vec from_;
  Vec to_;
  Vec goal_;  // `to_`, on the mesh
  PathStatus status_ = PathStatus::unreachable;
  std::optional<SightLines> lines_;
  Lookout lookout_;
  std::vector<int> lastCorners_;  // those that see the goal
  std::vector<char> isLastCorner_;
};

}  // namespace headoff::navmesh
