#pragma once

#include <string>

#include "tasks/graph/graph_footing.hpp"

namespace headoff {

// The methods of `chase` that aim at a node of the target's route.
enum class NodeRule { lastPassed, next, nextJunction, destination };

struct NodeAim {
  NodeId node = noNode;
  double targetTime = infinity;  // when the target is there; infinity once it has left
  std::string reason;            // starts the plan's `why`
};

// `own` is the node from which the pursuer can next choose its way.
NodeAim aimAtNode(NodeRule rule, const GraphFooting& footing, NodeId own, const Agent& target, double now);

}  // namespace headoff
