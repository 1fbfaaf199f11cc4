#pragma once

#include <span>
#include <vector>

#include "mesh/view.hpp"

namespace headoff::navmesh {

// Finds the corners that a root sees.
class Lookout {
 public:
  explicit Lookout(const Mesh& mesh) : mesh_(mesh) {}

  // Valid until the next call. A corner may be listed twice.
  std::vector<int>& cornersFrom(const Place& place);
  // Only those to which a path could go on after it turned this way at the corner; see turnAt.
  std::vector<int>& cornersFrom(const Corner& corner, double turn);
  std::int64_t conesFollowed() const { return conesFollowed_; }

  void enter(int /*polygon*/, const Cone& /*cone*/) {}
  void see(int corner) { corners_.push_back(corner); }
  [[gnu::always_inline]] void pass(const Cone& cone) { cones_.push_back(cone); }

 private:
  std::vector<int>& followCones();

  const Mesh& mesh_;
  std::vector<Cone> cones_;
  std::vector<int> corners_;
  std::int64_t conesFollowed_ = 0;
};

// Every line by which a shortest path could leave a corner for another.
class SightLines {
 public:
  struct Line {
    int corner;
    bool mayTurnThere;
    double length;
  };

  // Open ground with many small obstacles has too many lines to keep. Then it stops, and stays empty.
  explicit SightLines(const Mesh& mesh);

  bool isEmpty() const { return firsts_.empty(); }
  // In order of angle, from the wall that the turn is towards.
  std::span<const Line> from(int corner, double turn) const {
    const int fan = 2 * corner + (turn > 0 ? 1 : 0);
    return {lines_.data() + firsts_[fan], lines_.data() + firsts_[fan + 1]};
  }

 private:
  std::vector<Line> lines_;
  std::vector<int> firsts_;
};

}  // namespace headoff::navmesh
