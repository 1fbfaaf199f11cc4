#include "tasks/scenery/register.hpp"

#include "tasks/scenery/graph_key.hpp"
#include "tasks/scenery/shapes_key.hpp"

namespace headoff {

void registerScenery(Registry& registry) {
  registry.keys.push_back(shapesKey());
  registry.keys.push_back(graphKey());
}

}  // namespace headoff
