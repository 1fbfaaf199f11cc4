#pragma once

#include <string>

#include "sim/stage.hpp"

// What lies behind a search that has failed.
namespace headoff {

// Whether a moving shape or box may be all that is in the way.
bool mayClearByItself(const Stage& stage, Cell from, Cell to, const SearchOptions& options);

// Such as "the goal is walled in".
std::string causeOfFailure(const Stage& stage, PathStatus status, Cell from, Cell to,
                           const SearchOptions& options);

}  // namespace headoff
