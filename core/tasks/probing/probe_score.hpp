#pragma once

#include "tasks/mesh/way_judge.hpp"

namespace headoff {

// The length of a walk that has succeeded, or else infinity, beside the shortest way between the same points.
Score scoreOfWalk(const Agent& agent, double walked, const BestWay& shortest);

}  // namespace headoff
