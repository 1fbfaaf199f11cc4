#pragma once

#include "motion/probing/caster.hpp"

namespace headoff {

constexpr double longestPush = 8;

// The body, got out of whatever has been put where it stands. It climbs on top, ducks, squeezes, or else goes
// to the nearest free spot. Nothing when none is within the longest push.
std::optional<Body> depenetrate(const Body& body, const Caster& caster);

}  // namespace headoff
