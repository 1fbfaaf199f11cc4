#pragma once

#include "scene/overlay.hpp"
#include "scene/value.hpp"
#include "space/grid.hpp"

namespace headoff {

// The shapes in a sandbox's reply. Any that are malformed or past the limits are left out.
Overlay readScriptDrawing(const Value& shapes, const Grid& grid);

// Adds shapes that were drawn earlier, for the overlay's present owner.
void addShapes(const Overlay& drawn, Overlay& overlay);

}  // namespace headoff
