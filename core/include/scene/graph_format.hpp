#pragma once

#include <string>

#include "scene/value.hpp"
#include "space/graph.hpp"

namespace headoff {

// Validates {"nodes": ["a", {"id": "b", "at": [x, y]}], "edges": [{"from", "to", "cost", "twoWay"}]}.
Graph::Definition readGraph(const Value& graph, const std::string& field);
// Text as it is, and a whole number as its digits.
std::string readNodeId(const Value& id, const std::string& field);

}  // namespace headoff
