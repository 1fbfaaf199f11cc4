#pragma once

#include "base/random.hpp"
#include "fleet/problem.hpp"

namespace headoff::fleet {

struct JointResult {
  // `none`, or why the paths lead only to the configuration that had the most agents at home.
  FleetSnag::Kind snag = FleetSnag::Kind::none;
  std::vector<Path> paths;
  int configurations = 0;
};

// Enough for a crowded fleet, and for every arrangement of a small puzzle. Distances must be finite.
std::int64_t usualMostMoves(Problem& problem);

// Lazy constraints addition search (Okumura, 2023): depth first over configurations. PIBT makes each
// successor, under ever more fixed moves each time that the search comes back, so in the end it makes them
// all.
Request<JointResult> searchJointly(Problem& problem, Random& random, std::int64_t mostMoves);

}  // namespace headoff::fleet
