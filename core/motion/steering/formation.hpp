#pragma once

#include <algorithm>
#include <vector>

#include "motion/avoidance/walls.hpp"

namespace headoff {

enum class FormationShape { line, column, wedge };

// Slots in a pattern round a point that moves along a path. Slot 0 is that point. A slot that would meet a
// wall falls into single file on the path, and spreads out again beyond the gap.
class Formation {
 public:
  struct Slot {
    Vec at;
    Vec heading;           // a unit vector
    double remaining = 0;  // of its way along the path
    bool hasNarrowed = false;
  };

  // The path needs a point. `radius` is that of the widest member.
  Formation(FormationShape shape, std::vector<Vec> path, double radius);

  void advance(double distance) { travelled_ = std::min(travelled_ + distance, lengths_.back()); }
  const std::vector<Vec>& path() const { return path_; }
  bool hasEnded() const { return travelled_ == lengths_.back(); }
  Slot slot(int number, const Walls& walls) const;
  // A slot's number for each body, so that few of their ways to the slots cross.
  std::vector<int> assign(const std::vector<Vec>& bodies) const;

 private:
  struct Offset {
    double back;
    double right;
  };

  Offset offsetOf(int number) const;
  Vec pointAt(double along) const;
  Vec headingAt(double along) const;
  Vec placeAt(double along, double right) const;
  bool hasRoom(int number, const Walls& walls) const;

  FormationShape shape_;
  std::vector<Vec> path_;
  std::vector<double> lengths_;  // from the start to each point
  double radius_;
  double spacing_;
  double travelled_ = 0;
};

}  // namespace headoff
