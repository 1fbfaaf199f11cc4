#include "traffic/register.hpp"

#include "traffic/go.hpp"

namespace headoff {

void registerTraffic(Registry& registry) { registry.tasks.push_back(goTask()); }

}  // namespace headoff
