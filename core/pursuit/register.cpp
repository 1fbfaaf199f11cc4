#include "pursuit/register.hpp"

#include "pursuit/chase.hpp"
#include "pursuit/evaders.hpp"

namespace headoff {

void registerPursuit(Registry& registry) {
  registry.tasks.push_back(chaseTask());
  registry.tasks.push_back(fleeTask());
  registry.tasks.push_back(wanderTask());
}

}  // namespace headoff
