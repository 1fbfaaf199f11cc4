#pragma once

#include "search/further/dstar_lite.hpp"
#include "sim/latest_search.hpp"

namespace headoff {

// D* Lite as it stood before a repair, for the stepper.
std::shared_ptr<const DescribedQuestion> keepRepair(const DStarLite& planner);

}  // namespace headoff
