#pragma once

#include <array>
#include <optional>

#include "mesh/cone_search.hpp"
#include "mesh/sight_lines.hpp"

namespace headoff::navmesh {

// The true shortest path between two positions. Keep an instance between searches, and it reuses its memory.
class Polyanya final : public ConeSearch {
 public:
  explicit Polyanya(const Mesh& mesh) : ConeSearch(mesh), lookout_(mesh) {}

  // From whichever end promises less work.
  MeshPath find(Vec from, Vec to);
  // A search from the start, in instalments: advance() until it is true.
  void begin(Vec from, Vec to);
  MeshPath result() const;

  // Works out what each corner sees, so that later searches need cones only at their ends.
  void prepare();

 private:
  void setOut();
  void turnRound();
  bool seesGoal(int corner);
  double costOfEnding(int polygon, const Cone& cone, double rootCost) override;
  double estimateFrom(Vec root) const override { return distance(root, goal_.at); }
  double estimateThrough(const Cone& cone) const override;
  bool followKnownLines(const Turn& turn) override;

  Vec from_;
  Vec to_;
  Place start_;  // those two, on the mesh
  Place goal_;
  bool isBackwards_ = false;
  std::int64_t expandedBefore_ = 0;
  PathStatus status_ = PathStatus::unreachable;
  std::optional<SightLines> lines_;
  Lookout lookout_;
  // For the goal and for the start: the last question in which each corner saw it, and in which that was
  // asked.
  std::array<std::vector<std::int64_t>, 2> sawEndOf_;
  std::array<std::int64_t, 2> lookedFromEndOf_{};
  std::int64_t question_ = 0;
};

}  // namespace headoff::navmesh
