#pragma once

#include "pursuit/chase_state.hpp"
#include "pursuit/search_effort.hpp"

// A pursuer turns back only for a real gain, so that a wobbling target cannot pin it between equal routes.
namespace headoff {

// Whether the new plan sets off against the direction of the old one.
bool turnsBack(const Route& oldPlan, const Route& newPlan, double now);

// How long each plan needs to bring the pursuer to where the target is now.
struct TurnBackComparison {
  double onwards = infinity;
  double back = infinity;
  SearchEffort effort;

  // Whether turning back saves more than that share of the time.
  bool savesMoreThan(double share) const { return onwards == infinity || back < onwards * (1 - share); }
};

// The finder must search the pursuer's grid.
Request<TurnBackComparison> compareTurningBack(const ChaseState& state, const Route& oldPlan,
                                               const Route& newPlan, PathFinder& finder);

}  // namespace headoff
