#pragma once

#include <optional>

#include "tasks/probing/physique.hpp"
#include "tasks/probing/surroundings.hpp"

namespace headoff {

constexpr double coverReach = 1.5;

// How far off the low cover is that would hide a body crouching at `at` from `threat`, if there is any:
// within reach and towards the threat, the lower probes hit and the top one misses.
std::optional<double> lowCoverBetween(const Stage& stage, Vec at, Vec threat, const Physique& body = {});

// Whether a level look from `from`, at the top of a standing body, reaches `to` past tiles and boxes.
bool inPlainView(const Stage& stage, Vec from, Vec to, const Physique& body = {});

}  // namespace headoff
