#pragma once

#include <optional>

#include "pursuit/chase_state.hpp"
#include "pursuit/search_effort.hpp"

// The interception paper's answer to long range.
namespace headoff {

struct Respawn {
  std::optional<Cell> cell;
  SearchEffort effort;
};

// For a pursuer that is unseen and beyond `farRange`: a connected cell near the target, out of its sight.
// It is no doorway, and keeps clear of the places in `taken`. The finder must search the pursuer's grid.
Request<Respawn> findRespawn(const ChaseState& state, PathFinder& finder, double farRange,
                             std::span<const Vec> taken = {});

}  // namespace headoff
