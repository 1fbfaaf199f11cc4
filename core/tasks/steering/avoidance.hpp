#pragma once

#include "tasks/steering/neighbourhood.hpp"
#include "tasks/steering/walls.hpp"

namespace headoff {

enum class Avoidance { none, repulsion, orca };

// What steered agents and the members of crowds have in common.
struct Build {
  double radius = 0.4;
  double acceleration = 20;
  Avoidance avoidance = Avoidance::orca;
};

// `avoidance`, `radius`, `mass` and `force`.
Params buildParams();
Build readBuild(const Value& validated);

// One tick of the disc at `index`: it accelerates towards the wanted velocity, avoids its neighbours, and
// slides along walls.
Disc advanceDisc(const Neighbourhood& everyone, int index, const Build& build, Vec wanted, double topSpeed,
                 const Walls& walls, double seconds);

}  // namespace headoff
