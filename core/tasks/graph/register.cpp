#include "tasks/graph/register.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "scene/graph_format.hpp"
#include "tasks/graph/graph_chases.hpp"
#include "tasks/graph/graph_go.hpp"

namespace headoff {
namespace {

bool listsNode(const Value& graph, const std::string& id) {
  return std::ranges::any_of(graph["nodes"].items(), [&](const Value& node) {
    return node["id"].isNumber() ? decimal(node["id"].number()) == id : node["id"].text() == id;
  });
}

// An input may bring the node.
Value checkGoalNode(const Value& node, const std::string& field, const Context& context) {
  const std::string id = readNodeId(node, field);
  if (!context.hasAgent) return node;  // it was checked when it was read
  const auto brings = [&](const Value& input) {
    return input["key"].text() == "graph" && listsNode(input["value"], id);
  };
  const Value& scene = context.scene;
  if (listsNode(scene["graph"], id) || std::ranges::any_of(scene["inputs"].items(), brings)) return node;
  refuse(field, say("must be [x, y] or the id of a node, but the scene's graph has no node {}.", quote(id)));
}

bool goesToNode(const Value& task) { return !task["to"].isList(); }

void checkGraphWalker(const Value& task, const std::string& field, const Context& /*context*/) {
  if (goesToNode(task) && task.has("steering")) {
    refuse(fieldOf(field, "steering"), "needs a cell as its goal; one who walks the graph has no mass.");
  }
}

void addGoalNodes(TaskType& go) {
  Param& to = *std::ranges::find(go.params, "to", &Param::name);
  to.description = "The cell to walk to, or the id of a node of the scene's graph.";
  to.parts.push_back(Param::custom("node", "", checkGoalNode));
  go.addRule(checkGraphWalker);
  go.addVariant(goesToNode, construct<GraphGo>);
}

}  // namespace

void registerGraphTasks(Registry& registry) {
  addGoalNodes(registry.task("go"));
  registry.systems.emplace_back([] { return std::make_unique<GraphChases>(); });
}

}  // namespace headoff
