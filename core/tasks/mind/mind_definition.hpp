#pragma once

#include <memory>
#include <string>
#include <vector>

#include "mind/chart.hpp"
#include "tasks/mind/grammar.hpp"

namespace headoff {

// One of the scene's minds, read once and shared by all who have it.
struct MindDefinition {
  // What the scene adds to a node of the chart.
  struct Node {
    std::string path;   // from the mind, such as "root.children[1]"
    std::string label;  // its own name, or else that of its action or kind of branch
    Cloned<Action> action;
    bool walks = false;
    bool heedsTraffic = false;
    double pace = 1;
  };

  MindDefinition(const Value& validatedMind, const Grammar& grammar);

  Value source;  // to tell whether an edit has changed it
  SenseRanges ranges;
  std::vector<Node> nodes;
  std::shared_ptr<const Chart> chart;
  bool asksForClearShot;
};

}  // namespace headoff
