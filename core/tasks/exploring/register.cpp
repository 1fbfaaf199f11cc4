#include "tasks/exploring/register.hpp"

#include <algorithm>

#include "tasks/exploring/explorer.hpp"

namespace headoff {

void registerExploring(Registry& registry) {
  TaskType& go = registry.task("go");
  const Params settings{Param::number(
      "sight", "How far it sees through the fog. Without it, it knows the whole map.", {}, 1, 64, "cells")};
  std::ranges::find(go.params, "traffic", &Param::name)
      ->options.push_back(
          {"dstar", "D* Lite: repairs its search when it sees a change, or somebody in its way.", settings});
  go.make = [make = go.make](const Value& task) -> std::unique_ptr<Behaviour> {
    // A free body follows no traffic rule.
    if (task["traffic"].text() != "dstar" || task.has("steering")) return make(task);
    return std::make_unique<Explorer>(task);
  };
}

}  // namespace headoff
