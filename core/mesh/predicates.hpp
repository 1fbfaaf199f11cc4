#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/geometry.hpp"

// "Left" and "anticlockwise" are meant as in mathematics, with y upwards. On screen they are mirrored.
namespace headoff::navmesh {

double exactOrientation(Vec a, Vec b, Vec c);

// Positive when c is left of the line from a to b, and zero when it is on it. The sign is always exact, so
// searches need no tolerances (Shewchuk, 1997).
[[gnu::always_inline]] inline double orientation(Vec a, Vec b, Vec c) {
  constexpr double roundingBound = 3.4e-16;
  const double left = (b.x - a.x) * (c.y - a.y);
  const double right = (b.y - a.y) * (c.x - a.x);
  const double area = left - right;
  if (std::abs(area) >= roundingBound * (std::abs(left) + std::abs(right))) [[likely]]
    return area;
  return exactOrientation(a, b, c);
}

inline Vec leftOf(Vec direction) { return {-direction.y, direction.x}; }

Vec nearestOnSegment(Vec from, Vec to, Vec point);

struct Bounds {
  Vec least{infinity, infinity};
  Vec most{-infinity, -infinity};

  void add(Vec point) { add(Bounds{point, point}); }
  void add(const Bounds& other);
  double size() const { return std::max(most.x - least.x, most.y - least.y); }
  double distanceTo(const Bounds& other) const;
  // Points closer than this are one point, as far as the coordinates' precision can tell.
  double tolerance() const;
};

// The points' indices along a Hilbert curve, so that neighbours in the list are neighbours in the plane.
std::vector<int> hilbertOrder(const std::vector<Vec>& points);

}  // namespace headoff::navmesh
