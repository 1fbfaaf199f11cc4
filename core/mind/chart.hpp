#pragma once

#include <string>
#include <vector>

#include "mind/condition.hpp"

namespace headoff {

enum class NodeKind {
  selector,
  sequence,
  parallel,
  invert,
  succeed,
  fail,
  repeat,
  retry,
  timeout,
  cooldown,
  action,     // also a state, whose children are its transitions
  condition,  // also a question, whose children are its yes and no, and a transition
  machine,    // its children are the transitions from any state, and the states
};

struct NodeSettings {
  NodeKind kind = NodeKind::action;
  std::string name;
  std::vector<Condition> conditions;  // all must hold
  std::string to;                     // the state that a transition leads to
  bool recheck = true;                // for a selector, a sequence or a parallel node
  bool needsAll = true;               // for a parallel node; else one success is enough
  int times = 0;                      // for repeat and retry; 0 is for ever
  double seconds = 0;                 // for timeout and cooldown
};

// A mind as its author writes it.
struct NodeDefinition {
  NodeSettings settings;
  std::vector<NodeDefinition> children;
};

struct ChartNode : NodeSettings {
  std::vector<int> children;
  int end = 0;         // its descendants are the nodes after it and before this one
  int stateNode = -1;  // for an action, the node that counts as the state while it runs
  int leadsTo = -1;    // for a transition
  bool acts = false;   // it is an action, or has one below it
};

// A mind ready to run, shared by all who have it. Nodes are numbered in pre-order, from the root at 0, and
// the host knows its actions by those numbers.
class Chart {
 public:
  enum class Kind { stateMachine, decisionTree, behaviourTree };

  // A machine needs a state, a transition the name of one, a question two children and a decorator one.
  Chart(Kind kind, const NodeDefinition& root);

  Kind kind() const { return kind_; }
  int size() const { return static_cast<int>(nodes_.size()); }
  const ChartNode& operator[](int index) const { return nodes_[index]; }
  // A machine's states.
  const std::vector<int>& states() const { return states_; }
  // The state with that name, or -1.
  int findState(const std::string& name) const;
  // Lets a host skip the work of answering what is never asked.
  bool asks(Condition::Kind kind) const;

 private:
  int add(const NodeDefinition& definition, int namedAncestor, int& serial);

  Kind kind_;
  std::vector<ChartNode> nodes_;
  std::vector<int> states_;
};

}  // namespace headoff
