#include "mind/chart.hpp"

namespace headoff {

Chart::Chart(Kind kind, const NodeDefinition& root) : kind_(kind) {
  int serial = 0;
  add(root, -1, serial);
  if (kind != Kind::stateMachine) return;
  for (const int child : nodes_.front().children) {
    if (nodes_[child].kind == NodeKind::action) states_.push_back(child);
  }
  for (ChartNode& node : nodes_) {
    if (node.kind == NodeKind::condition) node.leadsTo = findState(node.to);
  }
}

int Chart::add(const NodeDefinition& definition, int namedAncestor, int& serial) {
  const int index = size();
  ChartNode node{definition.settings};
  const int nearestNamed = node.name.empty() ? namedAncestor : index;
  node.stateNode = nearestNamed < 0 ? index : nearestNamed;
  node.acts = node.kind == NodeKind::action;
  for (Condition& condition : node.conditions) condition.serial = serial++;
  nodes_.push_back(std::move(node));
  for (const NodeDefinition& child : definition.children) {
    const int added = add(child, nearestNamed, serial);
    nodes_[index].children.push_back(added);
    nodes_[index].acts |= nodes_[added].acts;
  }
  nodes_[index].end = size();
  return index;
}

int Chart::findState(const std::string& name) const {
  for (const int state : states_) {
    if (nodes_[state].name == name) return state;
  }
  return -1;
}

bool Chart::asks(Condition::Kind kind) const {
  for (const ChartNode& node : nodes_) {
    for (const Condition& condition : node.conditions) {
      if (condition.kind == kind) return true;
    }
  }
  return false;
}

}  // namespace headoff
