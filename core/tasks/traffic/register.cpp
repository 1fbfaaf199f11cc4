#include "tasks/traffic/register.hpp"

#include "tasks/traffic/collisions.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/field_task.hpp"
#include "tasks/traffic/go.hpp"
#include "tasks/traffic/right_of_way.hpp"

namespace headoff {

void registerTraffic(Registry& registry) {
  registry.tasks.push_back(goTask());
  registry.tasks.push_back(fieldTask());
  registry.keys.push_back(doorsKey());
  registry.keys.push_back(collisionsKey());
  registry.systems.emplace_back([] { return std::make_unique<RightOfWay>(); });
}

}  // namespace headoff
