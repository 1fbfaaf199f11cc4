#include "agent/scripted_tasks.hpp"
#include "crowd/register.hpp"
#include "mind/register.hpp"
#include "motion/register.hpp"
#include "pursuit/register.hpp"
#include "scene/scene.hpp"
#include "scenery/register.hpp"
#include "traffic/register.hpp"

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
