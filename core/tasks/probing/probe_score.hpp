#pragma once

#include "sim/stage.hpp"

namespace headoff {

// The distance walked, beside the length of A*'s path between the same cells.
Score scoreAgainstAStar(const Agent& agent, double walked, const PathResult& path);

}  // namespace headoff
