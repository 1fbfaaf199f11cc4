#include "tasks/pursuit/register.hpp"

#include "tasks/pursuit/chase.hpp"
#include "tasks/pursuit/evaders.hpp"

namespace headoff {

void registerPursuit(Registry& registry) {
  registry.tasks.push_back(chaseTask());
  registry.tasks.push_back(fleeTask());
  registry.tasks.push_back(wanderTask());
}

}  // namespace headoff
