#include "scenery/register.hpp"

#include "scenery/graph_key.hpp"
#include "scenery/shapes_key.hpp"

namespace headoff {

void registerScenery(Registry& registry) {
  registry.keys.push_back(shapesKey());
  registry.keys.push_back(graphKey());
}

}  // namespace headoff
