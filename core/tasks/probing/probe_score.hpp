#pragma once

#include <string>

#include "sim/stage.hpp"

namespace headoff {

// The distance walked since `startedAt`, beside the length of A*'s path between the same cells on the map as
// it is now.
Score scoreAgainstAStar(const Stage& stage, const Agent& agent, const std::string& method, double startedAt,
                        Cell from, Cell to);

}  // namespace headoff
