#pragma once

#include "fleet/problem.hpp"

namespace headoff::fleet {

// What can be seen to be impossible without a joint search. Each agent that is named loses its goal, so that
// the others can still be planned. If distances pass the limit on memory, the last snag says so.
Request<std::vector<FleetSnag>> removeSnags(Problem& problem);

}  // namespace headoff::fleet
