#include "tasks/exploring/register.hpp"

#include "tasks/exploring/explorer.hpp"

namespace headoff {
namespace {

// A free body follows no traffic rule.
bool explores(const Value& task) { return task["traffic"].text() == "dstar" && !task.has("steering"); }

}  // namespace

void registerExploring(Registry& registry) {
  TaskType& go = registry.task("go");
  const Params settings{Param::number(
      "sight", "How far it sees through the fog. Without it, it knows the whole map.", {}, 1, 64, "cells")};
  go.addOptions(
      "traffic",
      {{"dstar", "D* Lite: repairs its search when it sees a change, or somebody in its way.", settings}});
  go.addVariant(explores, construct<Explorer>);
}

}  // namespace headoff
