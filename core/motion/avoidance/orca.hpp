#pragma once

#include "motion/avoidance/constraints.hpp"

namespace headoff {

constexpr double orcaHorizon = 0.5;  // seconds

// The velocities of `self` that keep it clear of `other` for the horizon, if that moves at `otherVelocity`
// and `self` does this share of the avoiding.
HalfPlane orcaPlane(const Disc& self, const Disc& other, Vec otherVelocity, double share, double frameSeconds,
                    double personalSpace = 0.01);

// Everyone who is hindered bears right, by 12 degrees. Exactly opposed bodies would otherwise both stop.
inline Vec bearRight(Vec velocity) { return rotated(velocity, {0.9781476007338057, 0.20791169081775934}); }

// Optimal reciprocal collision avoidance (van den Berg, Guy, Lin and Manocha, 2011): the velocity nearest to
// the preferred one that is safe for a while, if the neighbours that yield do their half.
// `frameSeconds` is the time until it next decides.
Vec orcaVelocity(const Disc& self, Vec preferred, double topSpeed, const Neighbours& neighbours,
                 const NearWalls& walls, double frameSeconds);

}  // namespace headoff
