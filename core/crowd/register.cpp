#include "crowd/register.hpp"

#include "crowd/crowds.hpp"
#include "crowd/steering.hpp"

namespace headoff {

void registerCrowds(Registry& registry) {
  addSteering(registry.task("go"));
  registry.keys.push_back(Crowds::key());
}

}  // namespace headoff
