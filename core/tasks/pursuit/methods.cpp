#include "tasks/pursuit/methods.hpp"

namespace headoff {

const std::vector<ChaseMethod>& chaseMethods() {
  static const std::vector<ChaseMethod> methods{
      earliestMethod(),   sightMethod(),       destinationMethod(),
      positionMethod(),   closingTimeMethod(), paperClosingTimeMethod(),
      knownRouteMethod(), schemeMethod(),      teamMethod(),
  };
  return methods;
}

}  // namespace headoff
