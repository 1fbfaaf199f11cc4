#pragma once

#include <vector>

#include "motion/probing/solid.hpp"
#include "scene/param.hpp"

namespace headoff {

// One entry of the scene's `boxes`: an obstacle that is free of the grid, and may go round a loop.
struct Box {
  std::vector<Vec> stops;  // of its top-left cell; the first is where it starts
  Vec size;
  double bottom = 0;
  double top = 0;
  double gap = 0;
  bool isPit = false;
  double speed = 0;

  bool operator==(const Box&) const = default;
  double lapLength() const;
  bool moves() const { return speed > 0 && lapLength() > 0; }
  // Where it is after travelling that far, forwards or backwards.
  Footprint areaAfter(double travelled) const;
  // The standard tile that planners take it for, or 0 when it is in nobody's way.
  char plannerTile() const;
};

Param boxesParam();
Box readBox(const Value& validated);

}  // namespace headoff
