#include "tasks/mesh/register.hpp"

#include "tasks/mesh/best_possible.hpp"
#include "tasks/mesh/mesh_go.hpp"

namespace headoff {

void registerMeshes(Registry& registry) {
  registry.findCatchAtAnyAngle = findCatchAtAnyAngle;
  for (TaskType& task : registry.tasks) {
    if (task.name == "go") addMeshSearches(task);
  }
}

}  // namespace headoff
