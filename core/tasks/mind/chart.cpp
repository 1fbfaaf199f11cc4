#include "tasks/mind/chart.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace headoff {
namespace {

NodeKind kindOfNode(const Value& node) {
  constexpr std::array branches{"selector", "sequence", "parallel", "invert",  "succeed",
                                "fail",     "repeat",   "retry",    "timeout", "cooldown"};
  if (node.has("do")) return NodeKind::action;
  if (node.has("if")) return NodeKind::condition;
  const auto found = std::find(branches.begin(), branches.end(), node["type"].text());
  return found == branches.end() ? NodeKind::machine : static_cast<NodeKind>(found - branches.begin());
}

struct ChartBuilder {
  const Grammar& grammar;
  std::vector<MindNode>& nodes;
  int serial = 0;

  int add(const Value& settings, const std::string& path, int namer) {
    const int index = static_cast<int>(nodes.size());
    if (!settings["name"].text().empty()) namer = index;
    MindNode node{
        .kind = kindOfNode(settings), .path = path, .settings = settings, .namer = namer < 0 ? index : namer};
    if (node.kind == NodeKind::condition) node.test = Test(settings, serial);
    if (node.kind == NodeKind::action) node.action = &grammar.action(settings["do"].text());
    node.acts = node.action != nullptr;
    nodes.push_back(std::move(node));

    const auto adopt = [&](const Value& child, const std::string& key) {
      const int added = add(child, fieldOf(path, key), namer);
      nodes[index].children.push_back(added);
      nodes[index].acts |= nodes[added].acts;
    };
    for (const char* key : {"yes", "no", "child"}) {
      if (settings.has(key)) adopt(settings[key], key);
    }
    for (const char* key : {"children", "transitions"}) {
      for (const Value& child : settings[key].items())
        adopt(child, say("{}[{}]", key, nodes[index].children.size()));
    }
    nodes[index].end = static_cast<int>(nodes.size());
    return index;
  }
};

}  // namespace

const std::string& MindNode::name() const {
  const std::string& own = settings["name"].text();
  return own.empty() ? settings[action ? "do" : "type"].text() : own;
}

Chart::Chart(const Value& validatedMind, const Grammar& grammar)
    : source(validatedMind), kind(Kind::stateMachine), ranges(readSenseRanges(validatedMind)) {
  ChartBuilder builder{grammar, nodes};
  if (source.has("root")) {
    kind = source["type"].text() == "decision-tree" ? Kind::decisionTree : Kind::behaviourTree;
    builder.add(source["root"], "root", -1);
    return;
  }
  builder.add(source, "", -1);
  for (const Value& state : source["states"].items()) {
    states.push_back(builder.add(state, say("states[{}]", states.size()), -1));
  }
  for (MindNode& node : nodes) {
    if (node.kind == NodeKind::condition) node.leadsTo = findState(node.settings["to"].text());
  }
}

int Chart::findState(const std::string& name) const {
  for (const int state : states) {
    if (nodes[state].name() == name) return state;
  }
  return -1;
}

}  // namespace headoff
