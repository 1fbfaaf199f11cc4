#include "tasks/mind/mind_definition.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "tasks/mind/conditions.hpp"
#include "tasks/mind/perception.hpp"

namespace headoff {
namespace {

NodeKind readNodeKind(const Value& node) {
  // In the order of NodeKind.
  constexpr std::array branches{"selector", "sequence", "parallel", "invert",  "succeed",
                                "fail",     "repeat",   "retry",    "timeout", "cooldown"};
  if (node.has("do")) return NodeKind::action;
  if (node.has("if")) return NodeKind::condition;
  const auto found = std::find(branches.begin(), branches.end(), node["type"].text());
  return found == branches.end() ? NodeKind::machine : static_cast<NodeKind>(found - branches.begin());
}

NodeSettings readNodeSettings(const Value& node) {
  NodeSettings settings{.kind = readNodeKind(node),
                        .name = node["name"].text(),
                        .to = node["to"].text(),
                        .recheck = node["recheck"].flag(),
                        .needsAll = node["needs"].text() == "all",
                        .times = node["times"].integer(),
                        .seconds = node["seconds"].number()};
  if (settings.kind == NodeKind::condition) settings.conditions = readConditions(node);
  return settings;
}

// Visits nodes in pre-order, so that `nodes` is numbered as the chart is.
struct MindReader {
  const Grammar& grammar;
  std::vector<MindDefinition::Node>& nodes;

  NodeDefinition read(const Value& node, const std::string& path) {
    addNode(node, path);
    NodeDefinition definition{readNodeSettings(node), {}};
    for (const char* key : {"yes", "no", "child"}) {
      if (node.has(key)) definition.children.push_back(read(node[key], fieldOf(path, key)));
    }
    for (const char* key : {"children", "transitions", "states"}) {
      const std::vector<Value>& children = node[key].items();
      for (std::size_t index = 0; index < children.size(); ++index) {
        const std::string childPath = fieldOf(path, say("{}[{}]", key, index));
        definition.children.push_back(read(children[index], childPath));
      }
    }
    return definition;
  }

  void addNode(const Value& node, const std::string& path) {
    MindDefinition::Node& added = nodes.emplace_back();
    added.path = path;
    added.label = node["name"].text();
    if (added.label.empty()) added.label = node[node.has("do") ? "do" : "type"].text();
    if (!node.has("do")) return;
    const ActionType& type = grammar.action(node["do"].text());
    added.action = type.make(node);
    added.walks = type.walks;
    added.heedsTraffic = node.has("traffic") && node["traffic"].text() != "ignore";
    if (type.walks) added.pace = node["pace"].number();
  }
};

std::shared_ptr<const Chart> readChart(const Value& mind, MindReader reader) {
  const std::string& type = mind["type"].text();
  if (type == "state-machine")
    return std::make_shared<const Chart>(Chart::Kind::stateMachine, reader.read(mind, ""));
  const Chart::Kind kind = type == "decision-tree" ? Chart::Kind::decisionTree : Chart::Kind::behaviourTree;
  return std::make_shared<const Chart>(kind, reader.read(mind["root"], "root"));
}

}  // namespace

MindDefinition::MindDefinition(const Value& validatedMind, const Grammar& grammar)
    : source(validatedMind),
      ranges(readSenseRanges(validatedMind)),
      chart(readChart(validatedMind, {grammar, nodes})),
      asksForClearShot(chart->asks(Condition::Kind::clearShot)) {}

}  // namespace headoff
