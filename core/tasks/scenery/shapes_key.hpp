#pragma once

#include "sim/stage.hpp"

namespace headoff {

// `shapes`: circles, rectangles and polygons, still or moving, that cover the cells under them.
SceneKey shapesKey();

}  // namespace headoff
