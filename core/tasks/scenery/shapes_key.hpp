#pragma once

#include "sim/stage.hpp"

namespace headoff {

// `shapes`: circles, rectangles and polygons, still or moving, that cover the cells under them.
SceneKey shapesKey();
// Whether any of them moves or turns, so that a way that is shut now may open by itself.
bool hasMovingShapes(const Stage& stage);

}  // namespace headoff
