#pragma once

#include <array>
#include <optional>

#include "motion/avoidance/neighbour_grid.hpp"
#include "motion/avoidance/walls.hpp"

namespace headoff {

constexpr double wallHorizon = 0.05;  // seconds

// The velocities v with dot(v, normal) >= least.
struct HalfPlane {
  Vec normal;
  double least;

  bool allows(Vec velocity) const { return dot(velocity, normal) >= least; }
};

// A small linear programme over velocities, solved one constraint at a time.
class Constraints {
 public:
  explicit Constraints(double topSpeed) : topSpeed_(topSpeed) {}

  // These are never relaxed, so standing still must satisfy them. Add them before any others.
  void addFirm(HalfPlane plane) {
    add(plane);
    firm_ = count_;
  }
  void addWalls(const NearWalls& walls, double frameSeconds);
  void add(HalfPlane plane) {
    if (plane.least > -topSpeed_) planes_[count_++] = plane;
  }

  // Whether all but the firm ones allow it.
  bool othersAllow(Vec velocity) const;
  // In a crush nothing is safe. All but the firm ones then give way equally, as little as will do.
  Vec nearestTo(Vec preferred) const;

 private:
  double leastOf(int i, double slack) const { return planes_[i].least - (i < firm_ ? 0 : slack); }
  std::optional<Vec> solve(Vec preferred, double slack) const;

  double topSpeed_;
  std::array<HalfPlane, 2 * Neighbours::most + NearWalls::most> planes_;
  int count_ = 0;
  int firm_ = 0;
};

}  // namespace headoff
