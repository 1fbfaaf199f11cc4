#pragma once

#include "scene/registry.hpp"

namespace headoff {

// An agent's `speed`, also for tasks that change it on the way.
Param speedParam();

// The fields of one agent.
Params agentParams(const Registry& registry);

// The top-level keys, except `format`, `map`, `agents` and `inputs`.
Params sceneParams(const Registry& registry);

// The declarations of agents, scenes and maps as JSON, for controls and help.
Value catalogue(const Registry& registry);

// Validates one agent, also against itself: it cannot be its own target.
Value validateAgent(const Value& agent, const Params& params, const std::string& field,
                    const Context& context);

}  // namespace headoff
