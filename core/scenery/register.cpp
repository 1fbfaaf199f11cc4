#include "scenery/register.hpp"

#include "scenery/shapes_key.hpp"

namespace headoff {

void registerScenery(Registry& registry) { registry.keys.push_back(shapesKey()); }

}  // namespace headoff
