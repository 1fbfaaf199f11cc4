#pragma once

#include <vector>

#include "scene/param.hpp"

namespace headoff {

// The scene's `shapes` key.
Param shapesParam();

// One of its entries. Its clock is how long it has been moving.
class ShapeModel {
 public:
  explicit ShapeModel(const Value& validated);

  bool moves() const { return spin_ != 0 || (speed_ > 0 && lap_ > 0); }
  // Zero for a rectangle or a polygon.
  double radius() const { return radius_; }
  // The closed loop that its centre follows.
  const std::vector<Vec>& circuit() const { return circuit_; }

  Vec centreAt(double clock) const;
  double angleAt(double clock) const { return angle_ + spin_ * clock; }
  // None for a circle.
  std::vector<Vec> cornersAt(double clock) const;
  // Row by row.
  std::vector<Cell> cellsAt(double clock) const;

 private:
  double radius_;
  double angle_;
  double spin_;
  double speed_;
  double lap_ = 0;
  std::vector<Vec> corners_;  // from its centre, before turning
  std::vector<Vec> circuit_;
};

}  // namespace headoff
