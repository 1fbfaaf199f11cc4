#pragma once

#include <string_view>

#include "scene/value.hpp"
#include "space/grid.hpp"

namespace headoff {

struct Registry;

constexpr int sceneFormat = 1;

// Every task, method and key that Headoff ships.
const Registry& standardRegistry();

// A scene that has passed validation.
struct Scene {
  Value written;  // as its author wrote it; `grid` has the present cells of its map
  Value valid;    // the same with every default, but without the map
  Grid grid;
  const Registry* registry;
};

// The one door for files, links and embeds. Throws an Error that names the field at fault.
Scene readScene(const Value& document, const Registry& registry = standardRegistry());
Scene parseScene(std::string_view json, const Registry& registry = standardRegistry());

// The same for a document whose map has already been read.
Scene readSceneOn(Grid grid, const Value& document, const Registry& registry);

Value writeScene(const Scene& scene);

}  // namespace headoff
