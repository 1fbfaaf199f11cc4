#pragma once

#include <string_view>

#include "scene/value.hpp"

namespace headoff {

// Reads a `.map` file of the Moving AI benchmarks (Sturtevant, 2012) as a map's JSON, for readMap().
// Ground and swamp become floor; trees, water and out-of-bounds become wall. Throws an Error for "file".
Value readMovingAiMap(std::string_view text);

}  // namespace headoff
