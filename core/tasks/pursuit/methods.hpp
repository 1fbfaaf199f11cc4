#pragma once

#include <vector>

#include "tasks/pursuit/tactic.hpp"

namespace headoff {

// One `method` of the chase task. A new one is a function like those below, and an entry in methods.cpp.
struct ChaseMethod {
  Option option;
  std::unique_ptr<Tactic> (*make)(const Value& validatedTask);
};

const std::vector<ChaseMethod>& chaseMethods();

ChaseMethod sightMethod();
ChaseMethod destinationMethod();
ChaseMethod positionMethod();
ChaseMethod closingTimeMethod();
ChaseMethod paperClosingTimeMethod();
ChaseMethod knownRouteMethod();
ChaseMethod schemeMethod();
ChaseMethod earliestMethod();
ChaseMethod teamMethod();

}  // namespace headoff
