#pragma once

#include <vector>

#include "sim/stage.hpp"
#include "tasks/pursuit/flood.hpp"

// Who gets where first.
namespace headoff {

// How soon a pursuer can be at each cell.
class Threat {
 public:
  Threat(const Stage& stage, const Agent& pursuer, Waypoint start);

  // Whether it is near enough to the cell by then to catch whoever arrives.
  bool covers(Cell cell, double time);
  // Exact nearby, and a lower bound far away.
  double timeAt(Cell cell);
  int expanded() const { return flood_.expanded(); }

 private:
  double boundAt(Cell cell) const;

  Flood flood_;
  Waypoint start_;
  Cell leaving_;  // an evader that made for this cell would run into it
  double pace_;
  double reachTime_;
};

// The cells that the evader reaches before any of the threats, up to a time and a count.
Flood safeGround(const Stage& stage, const Agent& evader, Waypoint start, const std::vector<Threat*>& threats,
                 double until, int mostCells);

// The cells that a pursuer reaches before its target could, for drawing. Empty on large maps.
class Territory {
 public:
  const Numbers& of(const Stage& stage, const Agent& pursuer, const Agent& target) const;

 private:
  mutable Numbers cells_;
  mutable Cell pursuerAt_{-1, -1};
  mutable Cell targetAt_;
  mutable int revision_ = -1;
};

}  // namespace headoff
