#include "tasks/steering/register.hpp"

#include "tasks/steering/crowds.hpp"
#include "tasks/steering/steering.hpp"

namespace headoff {

void registerCrowds(Registry& registry) {
  addSteering(registry.task("go"));
  registry.keys.push_back(Crowds::key());
}

}  // namespace headoff
