#include "tasks/mesh/register.hpp"

#include "tasks/mesh/layout.hpp"
#include "tasks/mesh/mesh_go.hpp"

namespace headoff {

void registerMeshes(Registry& registry) {
  registry.mapAtAnyAngle = Layout::cleared;
  addMeshSearches(registry.task("go"));
}

}  // namespace headoff
