#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/request.hpp"
#include "pursuit/aim.hpp"

// The interception paper's scheme, for a target whose route is not known. For one that is, see iteration.hpp.
namespace headoff {

struct SchemeLimits {
  // Closing time is used only within both of these.
  double closeRange = 12;
  double density = 0.1;
  std::optional<double> leadSeconds;  // without it, the scan looks 4 cells ahead and the aim 1
};

// The pursuer, the target, the far corner, and the point ahead of the target.
using Parallelogram = std::array<Vec, 4>;

// The walls in the parallelogram that the lines to the target and to the point ahead of it span.
struct WallScan {
  Parallelogram corners;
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

// Cells off the map are no walls. Connection is tested within the parallelogram, grown by a cell.
Request<RealTimeAim> aimInRealTime(const ChaseState& state, SchemeLimits limits = {});

}  // namespace headoff
