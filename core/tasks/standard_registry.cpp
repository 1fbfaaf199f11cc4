#include "scene/scene.hpp"
#include "tasks/mind/register.hpp"
#include "tasks/probing/register.hpp"
#include "tasks/pursuit/register.hpp"
#include "tasks/scenery/register.hpp"
#include "tasks/scripted/scripted_tasks.hpp"
#include "tasks/steering/register.hpp"
#include "tasks/traffic/register.hpp"

namespace headoff {
namespace {

Registry makeStandardRegistry() {
  Registry registry{.tasks = {idleTask(), routeTask(), playerTask()}};
  registerTraffic(registry);  // first, since later parts extend its `go`
  registerScenery(registry);
  registerPursuit(registry);
  registerMotion(registry);
  registerCrowds(registry);
  registerMinds(registry);
  return registry;
}

}  // namespace

const Registry& standardRegistry() {
  static const Registry registry = makeStandardRegistry();
  return registry;
}

}  // namespace headoff
