#include "scene/scene.hpp"
#include "tasks/code/register.hpp"
#include "tasks/exploring/register.hpp"
#include "tasks/fleet/register.hpp"
#include "tasks/graph/register.hpp"
#include "tasks/mesh/register.hpp"
#include "tasks/mind/register.hpp"
#include "tasks/probing/register.hpp"
#include "tasks/pursuit/register.hpp"
#include "tasks/scenery/register.hpp"
#include "tasks/scripted/scripted_tasks.hpp"
#include "tasks/steering/register.hpp"
#include "tasks/traffic/register.hpp"

namespace headoff {
namespace {

// cmake/modules.cmake names the modules that a build leaves out.
Registry makeStandardRegistry() {
  Registry registry{.tasks = {idleTask(), routeTask(), playerTask()}};
#ifndef HEADOFF_WITHOUT_TRAFFIC_TASKS
  registerTraffic(registry);  // first, since later parts extend its `go`
#endif
#ifndef HEADOFF_WITHOUT_SCENERY_TASKS
  registerScenery(registry);
#endif
#ifndef HEADOFF_WITHOUT_PURSUIT_TASKS
  registerPursuit(registry);
#endif
#ifndef HEADOFF_WITHOUT_PROBING_TASKS
  registerMotion(registry);
#endif
#ifndef HEADOFF_WITHOUT_STEERING_TASKS
  registerCrowds(registry);
#endif
#ifndef HEADOFF_WITHOUT_MESH_TASKS
  registerMeshes(registry);
#endif
#ifndef HEADOFF_WITHOUT_CODE_TASKS
  registerScripts(registry);
#endif
#ifndef HEADOFF_WITHOUT_EXPLORING_TASKS
  registerExploring(registry);
#endif
#ifndef HEADOFF_WITHOUT_MIND_TASKS
  registerMinds(registry);
#endif
#ifndef HEADOFF_WITHOUT_GRAPH_TASKS
  registerGraphTasks(registry);  // after the minds, whose `go` takes only cells
#endif
#ifndef HEADOFF_WITHOUT_FLEET_TASKS
  registerFleets(registry);  // likewise, and after the doors and shapes that it must see in each tick
#endif
  return registry;
}

}  // namespace

const Registry& standardRegistry() {
  static const Registry registry = makeStandardRegistry();
  return registry;
}

}  // namespace headoff
