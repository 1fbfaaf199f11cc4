#include "tasks/fleet/register.hpp"

#include "tasks/fleet/joint_go.hpp"
#include "tasks/fleet/running_fleet.hpp"

namespace headoff {

void registerFleets(Registry& registry) {
  addJointRule(registry.task("go"));
  registry.keys.push_back(RunningFleet::key());
}

}  // namespace headoff
