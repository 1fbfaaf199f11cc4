#pragma once

#include "scene/graph_format.hpp"
#include "scene/param.hpp"
#include "search/options.hpp"

namespace headoff {

// The search options that a task can set. Abilities come from the agent.
Params searchParams();
SearchOptions readSearchOptions(const Value& validated);

// As written in a scene: "auto", "astar", "octile".
const char* nameOf(Algorithm algorithm);
const char* nameOf(Heuristic heuristic);

// The options that mean something on a graph: algorithm, heuristic, weight and partial.
Params graphSearchParams();

}  // namespace headoff
