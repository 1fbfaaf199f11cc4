#include "traffic/register.hpp"

#include "traffic/collisions.hpp"
#include "traffic/doors.hpp"
#include "traffic/field_task.hpp"
#include "traffic/go.hpp"

namespace headoff {

void registerTraffic(Registry& registry) {
  registry.tasks.push_back(goTask());
  registry.tasks.push_back(fieldTask());
  registry.keys.push_back(doorsKey());
  registry.keys.push_back(collisionsKey());
}

}  // namespace headoff
