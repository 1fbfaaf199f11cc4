#pragma once

#include "scene/param.hpp"

namespace headoff {

// Any name will do: the page gives an agent with one that it does not know an unused colour.
Param agentColourParam();

// Only the names that the page has a colour for.
Param tileColourParam();

}  // namespace headoff
