#pragma once

#include <optional>

#include "base/geometry.hpp"

// The calls for a game that keeps its own positions, clock and physics. Bad input throws an Error.
namespace headoff::game {

struct Meeting {
  double time = 0;
  Vec point;
};

// When and where something that sets out now at `speed` can first meet a target that keeps its velocity.
// There are no walls.
std::optional<Meeting> lead(Vec from, double speed, Vec target, Vec velocity);

}  // namespace headoff::game
