#pragma once

#include "motion/avoidance/neighbour_grid.hpp"
#include "motion/avoidance/walls.hpp"

namespace headoff {

// What a body is after in one step.
struct Wish {
  Vec velocity;
  double topSpeed = 0;
  double remaining = 0;    // the length of its way to its goal
  bool isWaiting = false;  // for an obstacle to move, which is no lack of progress
  bool isResting = false;  // it has no errand, and goes after all who have
  bool isFleeing = false;  // from an obstacle, and goes before all who are not
  int ignored = -1;        // the index of a disc that it does not avoid
};

// ORCA with right of way (after Curtis, Zafar, Gutub and Manocha, 2013). Two bodies share the avoiding until
// either is held up. Then the one with less far to go keeps its course, and the other does all the avoiding,
// backwards if need be. One that is pushed passes the pusher's rank on to those behind it, as in PIBT
// (Okumura and others, 2019). One that goes first and still gets nowhere backs down.
//
// Gives `self` with its new velocity, precedence and progress. `preferred` is the wish within the limit on
// force.
Disc takeTurn(const Disc& self, const Wish& wish, Vec preferred, const Neighbours& neighbours,
              const NearWalls& walls, double frameSeconds);

}  // namespace headoff
