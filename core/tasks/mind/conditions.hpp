#pragma once

#include <span>
#include <string>
#include <vector>

#include "mind/condition.hpp"
#include "tasks/mind/situation.hpp"

namespace headoff {

// `if`, `not` and `and`.
Params conditionParams();
// A condition with its `not`, and those of its `and`.
std::vector<Condition> readConditions(const Value& validated);

// The numbers that decide them, as clauses such as "sees thief 4.2 cells away": every one when all hold, or
// else the first that fails.
std::string explainConditions(std::span<const Condition> conditions, const Blackboard& board,
                              const Situation& situation);

}  // namespace headoff
