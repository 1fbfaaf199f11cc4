#include "tasks/code/register.hpp"

#include "scene/edits.hpp"
#include "tasks/code/scripts.hpp"
#include "tasks/code/tasks.hpp"

namespace headoff {

void registerScripts(Registry& registry) {
  addScriptsToGo(registry.task("go"));
  addScriptsToChase(registry.task("chase"));
  registry.tasks.push_back(steerTask());
  registry.keys.push_back(Scripts::key());
}

std::shared_ptr<const Registry> registryWith(std::map<std::string, ScriptFunction> functions) {
  auto registry = std::make_shared<Registry>(standardRegistry());
  registry->keys[indexOfKey(*registry, "scripts")] = Scripts::key(std::move(functions));
  return registry;
}

}  // namespace headoff
