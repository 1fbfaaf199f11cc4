#pragma once

#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace headoff {

struct Variant {
  std::string label;
  Scene scene;
};

// The scene once for each value of its `compare` key, or else just once.
std::vector<Variant> variantsOf(const Scene& scene);

}  // namespace headoff
