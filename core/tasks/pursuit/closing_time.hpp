#pragma once

#include <optional>

#include "base/geometry.hpp"

namespace headoff {

// When a pursuer of this speed can first meet, in the open, a target at `offset` that keeps its velocity.
std::optional<double> closingTime(Vec offset, Vec velocity, double speed);

}  // namespace headoff
