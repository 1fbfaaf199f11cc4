#include "tasks/traffic/register.hpp"

#include "tasks/traffic/collisions.hpp"
#include "tasks/traffic/doors.hpp"
#include "tasks/traffic/field_task.hpp"
#include "tasks/traffic/fields.hpp"
#include "tasks/traffic/go.hpp"
#include "tasks/traffic/movers.hpp"
#include "tasks/traffic/right_of_way.hpp"
#include "tasks/traffic/shelter.hpp"
#include "tasks/traffic/unearthing.hpp"

namespace headoff {

void registerTraffic(Registry& registry) {
  registry.tasks.push_back(goTask());
  registry.tasks.push_back(fieldTask());
  registry.keys.push_back(doorsKey());
  registry.keys.push_back(collisionsKey());
  registry.systems.emplace_back([] { return std::make_unique<RightOfWay>(); });
  registry.systems.emplace_back([] { return std::make_unique<Unearthing>(); });
  registry.systems.emplace_back([] { return std::make_unique<Shelter>(); });
  registry.systems.emplace_back([] { return std::make_unique<Fields>(); });
  registry.agentParams.push_back(difficultyParam());
}

}  // namespace headoff
