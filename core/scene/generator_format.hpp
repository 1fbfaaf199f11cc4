#pragma once

#include "scene/param.hpp"

namespace headoff {

// A map's `generator` key. Links store it in place of the rows, so what it makes must never change.
Param generatorParam();

// The row-major floor and walls for a validated generator. All the floor is connected by straight moves.
std::string generateSymbols(const Value& generator);

}  // namespace headoff
