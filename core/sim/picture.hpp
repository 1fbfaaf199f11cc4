#pragma once

#include "sim/stage.hpp"

namespace headoff {

// What systems and agents draw at the present instant.
Overlay drawStage(const Stage& stage);

}  // namespace headoff
