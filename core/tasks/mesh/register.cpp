#include "tasks/mesh/register.hpp"

#include "tasks/mesh/layout.hpp"
#include "tasks/mesh/mesh_go.hpp"

namespace headoff {

void registerMeshes(Registry& registry) {
  registry.mapAtAnyAngle = Layout::cleared;
  for (TaskType& task : registry.tasks) {
    if (task.name == "go") addMeshSearches(task);
  }
}

}  // namespace headoff
