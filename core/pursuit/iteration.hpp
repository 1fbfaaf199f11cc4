#pragma once

#include <vector>

#include "pursuit/aim.hpp"
#include "pursuit/search_effort.hpp"

// The interception paper's search for a meeting point on a known route: start at its end, and move the aim
// back while the pursuer would be early.
namespace headoff {

struct IterationRound {
  Waypoint meeting;  // with the target's time there
  double arrival;    // the pursuer's
};

struct Iteration {
  Aim aim;
  std::vector<IterationRound> rounds;
  std::size_t chosen = 0;  // the round that gave the aim
  SearchEffort effort;
};

// The state must have a known route, and the finder must search the pursuer's grid.
Request<Iteration> iterateOnRoute(const ChaseState& state, PathFinder& finder, SearchOptions options,
                                  int mostRounds);

// Whether the target has gone on past that aim, so that it is time to iterate again.
bool hasPassed(const Route& target, const Aim& aim, double now);

}  // namespace headoff
