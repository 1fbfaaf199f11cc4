#pragma once

#include <span>

#include "game/bodies.hpp"
#include "game/checks.hpp"

// How the movers take in a game's bodies. Each check throws an Error that names the field.
namespace headoff::game {

// `scale` is the size of a cell, or of a body where there are none.
void checkScaled(Vec vector, double scale, const char* field);
void checkVectors(std::span<const Vec> vectors, std::size_t count, double scale, const char* field);
void checkPlacement(const GridPlacement& placement);
void checkBodies(const Bodies& bodies);
// All that the steps of an avoider and a pack have in common.
void checkFrame(const Bodies& bodies, double scale, std::span<const Vec> positions,
                std::span<const Vec> velocities, std::span<const Vec> out);
// A game's first frame often has no length, and velocities are found by dividing by it.
double frameLength(double seconds);

inline double valueFor(const std::vector<double>& values, std::size_t body) {
  return values[values.size() == 1 ? 0 : body];
}

inline Vec limited(Vec v, double longest) {
  return dot(v, v) > longest * longest ? v * (longest / length(v)) : v;
}

}  // namespace headoff::game
