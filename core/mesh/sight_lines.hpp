#pragma once

#include <span>
#include <vector>

#include "mesh/view.hpp"

namespace headoff::navmesh {

// Finds the corners that a root sees, and at which a path from it could turn.
class Lookout {
 public:
  explicit Lookout(const Mesh& mesh) : mesh_(mesh) {}

  // Valid until the next call. A corner may be listed twice.
  const std::vector<int>& cornersFrom(const Place& place);
  // Only those to which a path that turned at this corner could go on.
  const std::vector<int>& cornersFrom(const Corner& corner);
  std::int64_t conesFollowed() const { return conesFollowed_; }

  void enter(int /*polygon*/, const Cone& /*cone*/) {}
  void see(int corner);
  void pass(const Cone& cone) { cones_.push_back(cone); }

 private:
  const std::vector<int>& followCones();

  const Mesh& mesh_;
  Vec root_;
  std::vector<Cone> cones_;
  std::vector<int> corners_;
  std::int64_t conesFollowed_ = 0;
};

// Every line between two corners that a shortest path could use: the tangent visibility graph.
class SightLines {
 public:
  struct Line {
    int corner;
    double length;
  };

  // Open ground with many small obstacles has too many lines to keep. Then it stops, and stays empty.
  explicit SightLines(const Mesh& mesh);

  bool isEmpty() const { return firsts_.empty(); }
  std::span<const Line> from(int corner) const {
    return {lines_.data() + firsts_[corner], lines_.data() + firsts_[corner + 1]};
  }

 private:
  std::vector<Line> lines_;
  std::vector<int> firsts_;
};

}  // namespace headoff::navmesh
