#pragma once

#include <string>

#include "scene/param.hpp"
#include "space/grid.hpp"

namespace headoff {

Param modeLevelsParam(const char* name, const char* description);
ModeLevels readModeLevels(const Value& validated);

Params tileParams();
// Every tile of the legend by its symbol, with all its fields.
Value describe(const Legend& legend);
// The standard tiles, with those of a map's `legend` added or overridden. Validates it.
Legend readLegend(const Value& legend, const std::string& field);

// The `moves` and `corners` keys of a map.
Params moveRuleParams();
MoveRules readMoveRules(const Value& validated);

}  // namespace headoff
