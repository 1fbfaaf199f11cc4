#pragma once

#include <memory>

#include "sim/latest_search.hpp"
#include "traffic/planning.hpp"

namespace headoff {

// Keeps a timed search with the traffic as it stands, so that the stepper can run it again at any later time.
std::shared_ptr<const TimedQuestion> keepQuestion(const TrafficView& traffic,
                                                  const SearchLog::Decisive& search);

}  // namespace headoff
