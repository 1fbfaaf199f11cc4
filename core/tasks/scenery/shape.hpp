#pragma once

#include "scene/param.hpp"
#include "space/moving_shape.hpp"

namespace headoff {

// The scene's `shapes` key.
Param shapesParam();
// One of its entries.
ShapeDefinition readShape(const Value& validated);

}  // namespace headoff
