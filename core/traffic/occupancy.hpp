#pragma once

#include <vector>

#include "base/route.hpp"
#include "space/cell_box.hpp"

namespace headoff {

// Times closer than this count as equal when planning.
constexpr double timeTolerance = 1e-9;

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
