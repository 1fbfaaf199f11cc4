#pragma once

#include <string>
#include <vector>

#include "tasks/mind/conditions.hpp"
#include "tasks/mind/grammar.hpp"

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
  machine,    // its children are the transitions from any state
};

struct MindNode {
  NodeKind kind = NodeKind::machine;
  std::string path;  // from the mind, such as "root.children[1]"
  Value settings;
  std::vector<int> children;
  int end = 0;        // its descendants are the nodes after it and before this one
  int namer = -1;     // for an action, the node whose name is the state while it runs
  int leadsTo = -1;   // for a transition
  bool acts = false;  // it is an action, or has one below it
  Test test;
  const ActionType* action = nullptr;

  // Its own name, or else that of its action or kind of branch.
  const std::string& name() const;
};

// A mind ready to run, shared by all who have it. Node 0 is the root, and each node precedes its children.
struct Chart {
  enum class Kind { stateMachine, decisionTree, behaviourTree };

  Chart(const Value& validatedMind, const Grammar& grammar);
  // The state with that name, or -1.
  int findState(const std::string& name) const;

  Value source;
  Kind kind;
  SenseRanges ranges;
  std::vector<MindNode> nodes;
  std::vector<int> states;
};

}  // namespace headoff
