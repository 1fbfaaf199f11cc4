#pragma once

#include <vector>

#include "base/route.hpp"

namespace headoff {

// Times closer than this count as equal when planning.
constexpr double timeTolerance = 1e-9;

// The cells from one corner to the other, both included.
struct CellBox {
  Cell first;
  Cell last;

  bool contains(Cell cell) const {
    return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
  }
  template <class Visit>
  void forEach(Visit visit) const {
    for (int y = first.y; y <= last.y; ++y) {
      for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
    }
  }
};

// What a unit occupies while it goes from one point to the other: both ends, and the sides of a diagonal.
CellBox boxOf(Vec from, Vec to, int size = 1);

// Cells occupied for a while: one step, one wait, or parking for ever.
struct Occupancy {
  CellBox box;
  double from;
  double to;
};

// Those of a route that reach into the span, with laps unrolled. For a loop, `to` must be finite.
std::vector<Occupancy> occupanciesOf(const Route& route, int size, double from, double to);

}  // namespace headoff
