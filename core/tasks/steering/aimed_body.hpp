#pragma once

#include <memory>

#include "sim/free_mover.hpp"

namespace headoff {

// The mover of a task, such as `chase`, that has `steering` and says in each tick where to head.
std::unique_ptr<FreeMover> makeAimedBody(const Value& task);

}  // namespace headoff
