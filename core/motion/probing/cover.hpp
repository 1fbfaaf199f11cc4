#pragma once

#include <optional>

#include "motion/probing/caster.hpp"

namespace headoff {

constexpr double coverReach = 1.5;

// How far off the low cover is that would hide a body crouching at `at` from `threat`, if there is any:
// within reach and towards the threat, the lower probes hit and the top one misses.
std::optional<double> lowCoverBetween(const Caster& caster, Vec at, Vec threat, const BodySize& body = {});

// Whether a level look from `from`, at the top of a standing body, reaches `to`.
bool inPlainView(const Caster& caster, Vec from, Vec to, const BodySize& body = {});

}  // namespace headoff
