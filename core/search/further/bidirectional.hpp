#pragma once

#include "search/further/grid_problem.hpp"

namespace headoff {

// Bidirectional A*: one search from each end, of which the one with the shorter open list goes next.
// The first meeting need not be the cheapest, so it goes on until either side has nothing that could beat it.
Request<Finding> searchFromBothEnds(const GridProblem& problem);

}  // namespace headoff
