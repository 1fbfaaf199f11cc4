#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace headoff {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double sqrt2 = 1.4142135623730951;
constexpr double pi = 3.141592653589793;

// A position or direction. Cell centres have integer coordinates; y grows downwards.
struct Vec {
  double x = 0;
  double y = 0;

  bool operator==(const Vec&) const = default;
  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(double factor) const { return {x * factor, y * factor}; }
  Vec operator/(double divisor) const { return {x / divisor, y / divisor}; }
};

// A cell, or an offset between cells.
struct Cell {
  int x = 0;
  int y = 0;

  bool operator==(const Cell&) const = default;
  Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
  Vec centre() const { return {static_cast<double>(x), static_cast<double>(y)}; }
};

inline double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
inline double cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
inline double length(Vec v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec a, Vec b) { return length(a - b); }

// The zero vector has no direction, and stays zero.
inline Vec unit(Vec v) {
  const double size = length(v);
  return size > 0 ? v / size : Vec{};
}

inline Cell nearestCell(Vec v) {
  return {static_cast<int>(std::floor(v.x + 0.5)), static_cast<int>(std::floor(v.y + 0.5))};
}

inline double octileDistance(Vec a, Vec b) {
  const double dx = std::abs(a.x - b.x);
  const double dy = std::abs(a.y - b.y);
  return dx > dy ? dx + (sqrt2 - 1) * dy : dy + (sqrt2 - 1) * dx;
}

// The longer of across and down.
inline int chebyshevDistance(Cell a, Cell b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

// The unit vector at this angle, clockwise on screen from +x. Library sin and cos differ between platforms.
Vec direction(double degrees);

// Turns `v` by the angle of the unit vector `turn`.
inline Vec rotated(Vec v, Vec turn) { return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x}; }

}  // namespace headoff
