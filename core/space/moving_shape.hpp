#pragma once

#include <vector>

#include "base/geometry.hpp"

namespace headoff {

// A circle or a polygon that may turn, and travel round a closed loop.
struct ShapeDefinition {
  Vec at;                    // its centre, about which it turns
  double radius = 0;         // of a circle
  std::vector<Vec> corners;  // of a polygon, from its centre
  double angle = 0;          // degrees clockwise
  double spin = 0;           // degrees a second
  std::vector<Vec> through;  // it moves through these and back to `at`
  double speed = 0;

  bool operator==(const ShapeDefinition&) const = default;
};

// Where such a shape is. Its clock is how long it has been moving.
class MovingShape {
 public:
  explicit MovingShape(ShapeDefinition definition);

  const ShapeDefinition& definition() const { return shape_; }
  bool moves() const { return shape_.spin != 0 || (shape_.speed > 0 && lap_ > 0); }
  // The closed loop that its centre follows.
  const std::vector<Vec>& circuit() const { return circuit_; }
  // The cells of the box round it, at any angle that it takes.
  double cellsOfBoundingBox() const;

  Vec centreAt(double clock) const;
  double angleAt(double clock) const { return shape_.angle + shape_.spin * clock; }
  // None for a circle.
  std::vector<Vec> cornersAt(double clock) const;
  // Row by row.
  std::vector<Cell> cellsAt(double clock) const;

 private:
  ShapeDefinition shape_;
  std::vector<Vec> circuit_;
  double lap_ = 0;
};

}  // namespace headoff
