#pragma once

#include <memory>

#include "pursuit/catch_search.hpp"
#include "sim/latest_search.hpp"

namespace headoff {

// Keeps a catch search for the stepper. `target` is the problem's route, and `traffic` null for open roads.
std::shared_ptr<const TimedQuestion> keepCatchQuestion(const CatchProblem& problem,
                                                       std::shared_ptr<const Route> target,
                                                       const TrafficView* traffic);

}  // namespace headoff
