#pragma once

#include <array>
#include <optional>
#include <vector>

#include "pursuit/aim.hpp"
#include "pursuit/search_effort.hpp"

// The interception paper's scheme, for a target whose route is not known. For one that is, see iteration.hpp.
// Each finder must search the pursuer's grid.
namespace headoff {

// Closing time is used only within both of these.
struct SchemeLimits {
  double closeRange = 12;
  double density = 0.1;
};

// The walls in the parallelogram that the gap and the target's heading span.
struct WallScan {
  std::array<Vec, 4> corners;  // the pursuer, the target, the far corner, and the point ahead of the target
  int touched = 0;
  std::vector<Cell> blocked;

  double density() const;
};

enum class SchemeBranch { tooFar, tooDense, cutOff, open };

struct RealTimeAim {
  Aim aim;  // by closing time when the way is open, and otherwise by position
  SchemeBranch branch = SchemeBranch::tooFar;
  WallScan scan;  // empty when too far
};

RealTimeAim aimInRealTime(const ChaseState& state, PathFinder& finder, const SchemeLimits& limits = {});

struct Respawn {
  std::optional<Cell> cell;
  SearchEffort effort;
};

// For a pursuer that is unseen and beyond `farRange`: a connected cell near the target, out of its sight.
Request<Respawn> findRespawn(const ChaseState& state, PathFinder& finder, double farRange);

}  // namespace headoff
