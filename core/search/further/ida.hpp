#pragma once

#include "search/further/grid_problem.hpp"

namespace headoff {

constexpr std::int64_t mostExpansionsOfIda = 1'000'000;

// IDA*: depth-first searches, each within a bound on f that is the lowest f to have passed the last bound.
// A grid has countless routes to a cell, so a table of the cheapest one turns the others down.
// Even so a round adds few cells to the one before, and it gives up after that many expansions.
Request<Finding> searchByDeepening(const GridProblem& problem);

}  // namespace headoff
